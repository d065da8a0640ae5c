/* Opens a preset once, and lists the entities on the first floor of three seeds' levels. It links stagesmith::c. */
#include <stagesmith/stagesmith.h>

#include <stdio.h>

static void print_level(const stagesmith_level* level) {
    printf("level %s\n", stagesmith_level_get_info(level)->hash);
    const stagesmith_floor* first = stagesmith_level_get_floor(level, 0);
    if (first == NULL) return; /* A run or a ring layout has only pieces. */
    for (int32_t index = 0; index < first->entity_count; ++index) {
        const stagesmith_entity* entity = stagesmith_level_get_entity(level, 0, index);
        printf("spawn %s %d %d\n", entity->class_name, (int)entity->x, (int)entity->y);
    }
}

int main(int count, char** arguments) {
    if (count != 2) {
        fputs("Usage: example-c-handles PRESET_TEXT\n", stderr);
        return STAGESMITH_BAD_INPUT;
    }
    stagesmith_preset* preset = NULL;
    char* message = NULL;
    int32_t status = stagesmith_preset_open(arguments[1], &preset, &message);
    for (uint32_t seed = 1; seed <= 3 && status == STAGESMITH_OK; ++seed) {
        stagesmith_level* level = NULL;
        status = stagesmith_level_make(preset, seed, &level, &message);
        if (status == STAGESMITH_OK) print_level(level);
        stagesmith_level_free(level);
    }
    if (status != STAGESMITH_OK) fprintf(stderr, "%s\n", message ? message : "out of memory");
    stagesmith_free(message);
    stagesmith_preset_close(preset);
    return status;
}
