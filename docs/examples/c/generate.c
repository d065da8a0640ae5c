/* Prints the level that a preset's text and a seed give. It links stagesmith::c. */
#include <stagesmith/stagesmith.h>

#include <stdio.h>

int main(int count, char** arguments) {
    uint32_t seed = 0;
    if (count != 3 || stagesmith_parse_seed(arguments[2], &seed) != STAGESMITH_OK) {
        fputs("Usage: example-c PRESET_TEXT SEED\n", stderr);
        return STAGESMITH_BAD_INPUT;
    }
    char* output = NULL;
    const int32_t status = stagesmith_generate(arguments[1], seed, &output);
    if (status == STAGESMITH_OK) {
        fputs(output, stdout);
    } else {
        fprintf(stderr, "%s\n", output ? output : "out of memory");
    }
    stagesmith_free(output);
    return status;
}
