subdir('reading')
subdir('ends')
subdir('checks')
subdir('choice')
