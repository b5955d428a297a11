/* What homework uses of Visual C++, Dev-C++ and the Windows console. The console calls do nothing. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#define scanf_s scanf
#define fscanf_s fscanf
#define sscanf_s sscanf
#define printf_s printf
#define fprintf_s fprintf
#define cprintf printf
#define _cprintf printf
#define _stricmp strcasecmp
#define stricmp strcasecmp
#define _strdup strdup
#define _snprintf snprintf
#define fopen_s(file, name, mode) (!(*(file) = fopen(name, mode)))
#define freopen_s(file, name, mode, stream) (!(*(file) = freopen(name, mode, stream)))
#define _countof(array) (sizeof(array) / sizeof *(array))
#define __int64 long long
#define __int32 int
#define _tmain main
#define _T(text) text
#define TEXT(text) text
#define __cdecl
#define __stdcall
#define WINAPI
#define CLK_TCK CLOCKS_PER_SEC

/* In C++ these may leave out the size of an array. */
#ifdef __cplusplus
#include <stdarg.h>
inline int sprintf_s(char *to, size_t size, const char *format, ...) {
    va_list values;
    va_start(values, format);
    return vsnprintf(to, size, format, values);
}
inline int sprintf_s(char *to, const char *format, ...) {
    va_list values;
    va_start(values, format);
    return vsprintf(to, format, values);
}
inline int strcpy_s(char *to, const char *from) { return !strcpy(to, from); }
inline int strcat_s(char *to, const char *from) { return !strcat(to, from); }
#else
#define sprintf_s snprintf
#endif
static inline int strcpy_s(char *to, size_t size, const char *from) { return !strcpy(to, from); }
static inline int strcat_s(char *to, size_t size, const char *from) { return !strcat(to, from); }
static inline char *_itoa(int number, char *to, int base) {
    sprintf(to, base == 16 ? "%x" : "%d", number);
    return to;
}
#define itoa _itoa

typedef char TCHAR, _TCHAR;
typedef int errno_t;

/* `getch` means "press any key", so it takes nothing from the input. */
#define _getch() ((int)'\r')
#define getch _getch
#define _getche _getch
#define getche _getch
#define _kbhit() 1
#define kbhit _kbhit

/* Only where the program included `windows.h`, since it may have these names for things of its own. */
#ifdef TROMINO_WINDOWS_CONSOLE
typedef void *HANDLE, *HWND;
typedef int BOOL;
typedef short SHORT;
typedef unsigned char BYTE;
typedef unsigned short WORD;
typedef unsigned UINT;
typedef unsigned long DWORD, *LPDWORD;
typedef long long LONGLONG;
typedef struct { SHORT X, Y; } COORD;
typedef struct { SHORT Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct { COORD dwSize, dwCursorPosition; WORD wAttributes; SMALL_RECT srWindow; } CONSOLE_SCREEN_BUFFER_INFO;
typedef struct { LONGLONG QuadPart; } LARGE_INTEGER;

enum {
    FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8,
    BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128,
    STD_INPUT_HANDLE = -10, STD_OUTPUT_HANDLE = -11, STD_ERROR_HANDLE = -12,
    CP_UTF8 = 65001, ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4, MAX_PATH = 260,
    SW_SHOWMAXIMIZED = 3, SW_MAXIMIZE = 3, SW_SHOW = 5, MB_OK = 0
};
#define TRUE 1
#define FALSE 0
#define INVALID_HANDLE_VALUE ((HANDLE)-1)

#define GetStdHandle(which) ((HANDLE)0)
#define GetConsoleWindow() ((HWND)0)
#define GetTickCount() ((DWORD)(clock() / (CLOCKS_PER_SEC / 1000)))
#define GetTickCount64 GetTickCount
#define timeGetTime GetTickCount
#define QueryPerformanceCounter(count) ((count)->QuadPart = clock(), 1)
#define QueryPerformanceFrequency(count) ((count)->QuadPart = CLOCKS_PER_SEC, 1)
#define GetConsoleScreenBufferInfo(console, info) (memset(info, 0, sizeof *(info)), 1)
#define ZeroMemory(start, length) memset(start, 0, length)
#define Sleep(...) 1
#define Beep(...) 1
#define GetConsoleMode(...) 1
#define SetConsoleMode(...) 1
#define SetConsoleCP(...) 1
#define SetConsoleOutputCP(...) 1
#define SetConsoleTitle(...) 1
#define SetConsoleTitleA(...) 1
#define SetConsoleTitleW(...) 1
#define SetConsoleTextAttribute(...) 1
#define SetConsoleCursorPosition(...) 1
#define GetConsoleCursorInfo(...) 1
#define SetConsoleCursorInfo(...) 1
#define SetConsoleScreenBufferSize(...) 1
#define SetConsoleWindowInfo(...) 1
#define FillConsoleOutputCharacter(...) 1
#define FillConsoleOutputAttribute(...) 1
#define ShowWindow(...) 1
#define MoveWindow(...) 1
#define MessageBox(...) 1
#define CloseHandle(...) 1
#endif
