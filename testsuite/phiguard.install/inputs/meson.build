project('program', 'c', default_options: ['optimization=2', 'b_lto=true'])
part = shared_library('part', 'library.c')
executable('program', 'main.c', link_with: part)
