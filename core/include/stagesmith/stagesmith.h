/* The C interface: a preset's text and a seed in, and a level out, as JSON or through a handle.
 *
 * Any thread may call any function at any time, on any handle that no other thread is releasing. Nothing needs setting
 * up, and no exception leaves a function.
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

/* Handles: open a preset once, make levels from seeds, and read them with no JSON.
 *
 * A level's structs and their text last until the level is released. A later release may add fields at a struct's end,
 * so reach each through its function. A function that returns a struct gives null for a null level, or an index that is
 * out of range. On a grid, x runs right and y down, in cells. */

/* NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C. */
typedef struct stagesmith_preset stagesmith_preset;
typedef struct stagesmith_level stagesmith_level;

enum {
    STAGESMITH_CELL_ROCK = 0,
    STAGESMITH_CELL_WALL = 1,
    STAGESMITH_CELL_FLOOR = 2,
    STAGESMITH_CELL_CORRIDOR = 3,
    STAGESMITH_CELL_DOORWAY = 4,
    STAGESMITH_CELL_PIT = 5
};

typedef struct stagesmith_level_info {
    const char* generator;
    const char* hash;
    uint32_t seed;
    int32_t attempt;     /* From 1. */
    int32_t floor_count; /* 0 for a level that is not on a grid: read its pieces. */
    int32_t theme_count;
    const char* const* themes;
    double tile_size; /* World units to a cell; 1 off a grid. */
} stagesmith_level_info;

/* Each list of cells has width * height items, row by row. */
typedef struct stagesmith_floor {
    int32_t width;
    int32_t height;
    const uint8_t* cells;      /* STAGESMITH_CELL_... */
    const int32_t* room_ids;   /* -1 outside every room. */
    const uint8_t* themes;     /* An index into the level's themes, plus 1; 0 for rock. */
    const uint8_t* wall_masks; /* For a wall, its neighbouring walls: N 1, NE 2, E 4 and so on to NW 128. */
    int32_t room_count;
    int32_t doorway_count;
    int32_t entity_count;
} stagesmith_floor;

typedef struct stagesmith_room {
    const char* type;
    const char* node; /* These two are empty in a dungeon. */
    const char* template_name;
    int32_t x, y, width, height; /* The box around its cells. */
    int32_t theme;               /* An index into the level's themes. */
    int32_t zone;                /* How many locks lie between it and the start. */
    int32_t distance;            /* In rooms, from the start. */
} stagesmith_room;

typedef struct stagesmith_doorway {
    const char* type; /* "arch", "door", "secret_door" or "one_way_door". */
    const char* class_name;
    int32_t x, y, width, height;
    int32_t rotation; /* Out of its room, in degrees clockwise from north. */
    int32_t room;
    int32_t lock; /* From 1; 0 for none. */
} stagesmith_doorway;

typedef struct stagesmith_entity {
    const char* type;
    const char* class_name;
    const char* item; /* What a chest holds; empty without a loot table. */
    int32_t x, y;
    int32_t rotation;
    int32_t room;     /* -1 in a corridor. */
    int32_t lock;     /* What a key opens. */
    int32_t blocking; /* 1 when a player must walk round it. */
    double strength;
} stagesmith_entity;

/* One thing to put in the world, as in an export of instances. Triples are east, south and up, in cells or units. */
typedef struct stagesmith_piece {
    const char* name;
    const char* class_name; /* Empty for a part of the building. */
    const char* theme;
    int32_t part;        /* Its floor, or its level of a run. */
    int32_t floors_down; /* How many floor heights it lies below `position`. */
    int32_t rotation;    /* Degrees clockwise, seen from above. */
    int32_t lock;
    double position[3];
    double size[3];
    double travel[3]; /* How far a moving platform goes. */
    double launch;    /* How high a spring throws. */
    double strength;
} stagesmith_piece;
/* NOLINTEND(modernize-use-using, readability-identifier-naming) */

/* Reads a preset's text, and does the work that no seed affects. Returns one of the codes above. `*opened` is null
 * unless that is STAGESMITH_OK. `message` may be null. Otherwise it receives null or an error's text, to be released
 * with stagesmith_free(). */
STAGESMITH_API int32_t stagesmith_preset_open(const char* preset, stagesmith_preset** opened, char** message);

/* Null is allowed. Its levels stay valid. */
STAGESMITH_API void stagesmith_preset_close(stagesmith_preset* preset);

/* Makes the level that stagesmith_generate() would. `level` and `message` are as for stagesmith_preset_open(). */
STAGESMITH_API int32_t stagesmith_level_make(const stagesmith_preset* preset, uint32_t seed, stagesmith_level** level,
                                             char** message);

/* Null is allowed. */
STAGESMITH_API void stagesmith_level_free(stagesmith_level* level);

STAGESMITH_API const stagesmith_level_info* stagesmith_level_get_info(const stagesmith_level* level);
STAGESMITH_API const stagesmith_floor* stagesmith_level_get_floor(const stagesmith_level* level, int32_t floor);
STAGESMITH_API const stagesmith_room* stagesmith_level_get_room(const stagesmith_level* level, int32_t floor,
                                                                int32_t index);
STAGESMITH_API const stagesmith_doorway* stagesmith_level_get_doorway(const stagesmith_level* level, int32_t floor,
                                                                      int32_t index);
STAGESMITH_API const stagesmith_entity* stagesmith_level_get_entity(const stagesmith_level* level, int32_t floor,
                                                                    int32_t index);

/* For every generator. The first call lists the pieces, of which a grid has one for each cell that is not rock. The
 * count is -1 for a null level, or when memory runs out. */
STAGESMITH_API int32_t stagesmith_level_piece_count(const stagesmith_level* level);
STAGESMITH_API const stagesmith_piece* stagesmith_level_get_piece(const stagesmith_level* level, int32_t index);

#ifdef __cplusplus
}
#endif

#endif
