# stb is compiled from its packaged headers, with only the formats that are wanted.
stb_dep = dependency('stb', include_type: 'system').partial_dependency(compile_args: true)
library_deps += [
  dependency('libpng'),
  dependency('libjpeg'),
  dependency('libdeflate'),
  dependency('zlib'),
  stb_dep,
]

codec_sources += files(
  'decode.c',
  'deflate.c',
  'formats.c',
  'jpeg.c',
  'orient.c',
  'png.c',
  'png_write.c',
  'source.c',
  'stb_write.c',
  'writer.c',
)

codec_sources += files('save.c', 'save_animation.c', 'save_painter.c', 'save_stages.c', 'save_svg.c')
