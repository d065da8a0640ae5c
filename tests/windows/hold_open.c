/* hold_open FILE MILLISECONDS: keeps a file open as a virus scanner does, so that it cannot be replaced. */
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

int main(int count, char** words) {
    if (count != 3) return 2;
    if (CreateFileA(words[1], GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL) == INVALID_HANDLE_VALUE)
        return 1;
    puts("held");
    fflush(stdout);
    Sleep(atoi(words[2]));
    return 0;
}
