// SDL's own settings for Emscripten, less what a game that draws on 32-bit surfaces never reaches.
#define _GNU_SOURCE 1
#include <SDL_config.h>

#undef SDL_AUDIO_DRIVER_DISK
#undef SDL_AUDIO_DRIVER_DUMMY
#undef SDL_LOADSO_DLOPEN
#undef SDL_VIDEO_OPENGL_EGL
#undef SDL_VIDEO_OPENGL_ES2
#undef SDL_VIDEO_RENDER_OGL_ES2
#define SDL_LOADSO_DISABLED 1
#define SDL_RENDER_DISABLED 1

#define SDL_LEAN_AND_MEAN 1
#define SDL_HAVE_BLIT_A 1
#define SDL_HAVE_BLIT_N 1
