/* Linked with every C program. Its definitions are weak, so a student's own function of the same name wins. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <time.h>

#define WEAK __attribute__((weak))
#define SECOND 1000000000ULL
#define TICK 1000003ULL

static unsigned long long now = 1700000000 * SECOND;

__attribute__((constructor)) static void start(void) {
    const char *seed = getenv("GRADER_SEED");
    if (seed)
        now += strtoull(seed, NULL, 10) % (100000000 * SECOND);
    /* A prompt shows before the read, and nothing is lost in a crash. */
    setvbuf(stdout, NULL, _IONBF, 0);
}

WEAK time_t time(time_t *result) {
    time_t seconds = (now += TICK) / SECOND;
    if (result)
        *result = seconds;
    return seconds;
}

#ifndef _WIN32
WEAK int clock_gettime(clockid_t clock, struct timespec *result) {
    result->tv_sec = time(NULL);
    result->tv_nsec = now % SECOND;
    return 0;
}

WEAK int gettimeofday(struct timeval *result, void *zone) {
    result->tv_sec = time(NULL);
    result->tv_usec = now % SECOND / 1000;
    return 0;
}

WEAK int nanosleep(const struct timespec *pause, struct timespec *left) {
    now += pause->tv_sec * SECOND + pause->tv_nsec;
    return 0;
}
#endif

WEAK unsigned sleep(unsigned seconds) {
    now += seconds * SECOND;
    return 0;
}

WEAK int usleep(unsigned microseconds) {
    now += microseconds * 1000ULL;
    return 0;
}
