# Edits to pygame-ce's C files, applied to copies.

# Modules that the game does not use. With nothing left to load them, the linker drops their code.
/load_submodule\(.*"(math|geometry|_freetype|pixelcopy|newbuffer|mask|music|_render|pixelarray|gfxdraw|system)"\);/d
/^#include "(_freetype|freetype\/.*|geometry|gfxdraw|mask|newbuffer|pixelarray|pixelcopy|_sdl2\/.*)\.c"/d

# Emscripten turns SSE2 into WebAssembly's SIMD, so pygame's fast blends, fills and smoothscale can stay.
s/^#if !defined\(__EMSCRIPTEN__\)$/#if 1/

# pixels.c takes the commonest blit first.
s/^( *)if \(info\.src_blend != SDL_BLENDMODE_NONE &&$/\1if (blend_over(\&info)) break;\n&/
s/^#include "simd_blitters.h"$/&\nint blend_over(SDL_BlitInfo *info);/
