/* The C interface: a preset's text and a seed in, a level's JSON or an error out.
 *
 * Any thread may call any function at any time. Nothing needs setting up, and no exception leaves a function.
 * All text is UTF-8 and ends with a zero byte. */
#ifndef STAGESMITH_STAGESMITH_H
#define STAGESMITH_STAGESMITH_H

#include <stdint.h>

#if defined(_WIN32) && defined(STAGESMITH_EXPORTING)
#define STAGESMITH_API __declspec(dllexport)
#elif defined(_WIN32)
#define STAGESMITH_API __declspec(dllimport)
#else
#define STAGESMITH_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* The first three are also the command line's exit codes. */
enum {
    STAGESMITH_OK = 0,
    STAGESMITH_FAILED = 1,    /* The preset is well formed, but gives no level that keeps the rules on this seed. */
    STAGESMITH_BAD_INPUT = 2, /* The preset cannot be read, or an argument is null. */
    STAGESMITH_OUT_OF_MEMORY = 3,
    STAGESMITH_INTERNAL_ERROR = 4
};

/* Makes a level, and returns one of the codes above. `preset` is the text of a preset or of an exported level, and
 * `seed` takes the place of its own.
 *
 * `*output` receives the level's JSON with STAGESMITH_OK, null with STAGESMITH_OUT_OF_MEMORY, and otherwise a message.
 * Release it with stagesmith_free(). */
STAGESMITH_API int32_t stagesmith_generate(const char* preset, uint32_t seed, char** output);

/* Null is allowed. */
STAGESMITH_API void stagesmith_free(char* output);

/* Reads a seed that a player typed, as the editor does: decimal, 0x hex, a negative int32, or any other text, which is
 * hashed. Returns one of the codes above. */
STAGESMITH_API int32_t stagesmith_parse_seed(const char* typed, uint32_t* seed);

/* Such as "1.0.0". Do not release it. */
STAGESMITH_API const char* stagesmith_version(void);

#ifdef __cplusplus
}
#endif

#endif
