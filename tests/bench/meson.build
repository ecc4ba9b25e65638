# ./run bench drives these.
executable('carve', 'carve.c')
executable('floor', 'floor.c', dependencies: internal_dep)
