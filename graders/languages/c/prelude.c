/* Linked with every C and C++ program. Its definitions are weak, so a student's own function of the same name wins. */
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <time.h>
#ifndef _WIN32
#include <dlfcn.h>
#include <fcntl.h>
#endif

#define WEAK __attribute__((weak))
#define SECOND 1000000000ULL
#define TICK 1000003ULL

static unsigned long long now = 1700000000 * SECOND;

__attribute__((constructor)) static void start(void) {
    const char *seed = getenv("GRADER_SEED");
    const char *setting = getenv("GRADER_CLOCK"); /* see driver/pace.py */
    unsigned long long earliest, span;
    if (seed && setting && sscanf(setting, "%llu %llu", &earliest, &span) == 2)
        now = earliest * SECOND + strtoull(seed, NULL, 10) % (span * SECOND);
    /* A prompt shows before the read, and nothing is lost in a crash. */
    setvbuf(stdout, NULL, _IONBF, 0);
}

#if defined(__GLIBC__) && defined(__linux__)
#include <sys/personality.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Starts again without random addresses, so that a stray pointer or index finds the same thing in every run.
   Only once: the kernel may drop the request, as it does for root without its capabilities. */
__attribute__((constructor(101))) static void fix_addresses(int count, char **words) {
    if (!getenv("GRADER_RESTARTED") && syscall(SYS_personality, ADDR_NO_RANDOMIZE) >= 0 &&
        !setenv("GRADER_RESTARTED", "1", 1))
        syscall(SYS_execve, words[0], words, environ);
}
#endif

/* Not in the environment, which the sanitizer reads through /proc. Looking for leaks would need ptrace. */
WEAK const char *__asan_default_options(void) {
    return "detect_leaks=0:handle_abort=1:abort_on_error=1:alloc_dealloc_mismatch=0";
}

/* C++'s std::random_device, by libstdc++'s name for the function that gives its numbers. */
WEAK unsigned _ZNSt13random_device9_M_getvalEv(void *device) {
    unsigned long long mixed = (now += TICK) * 0x9E3779B97F4A7C15ULL;
    return (mixed ^ mixed >> 31) * 0xBF58476D1CE4E5B9ULL >> 32;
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

#ifndef _WIN32
#define BARE (1ULL << 31)
#define MOST_DRAWS 256

static const char *listed; /* the session's draws that are left: a place from 0 and a number of places for each */
static int driver = -1;

__attribute__((constructor)) static void start_draws(void) {
    if ((listed = getenv("GRADER_DRAWS")))
        driver = fcntl(fileno(stdout), F_DUPFD_CLOEXEC, 10); /* the program may send its own output to a file */
}

/* A listed draw is served as a number that gives its place both by remainder and by scaling. */
static long served(long seeded) {
    static int made;
    unsigned long long place, of, value = seeded;
    int length;
    if (driver < 0 || made >= MOST_DRAWS)
        return seeded;
    made++;
    if (sscanf(listed, "%llu %llu%n", &place, &of, &length) == 2) {
        double along = (place + 0.5) / of;
        listed += length;
        value = of > BARE ? along * (BARE - 1) : (unsigned long long)(along * (BARE / of)) * of + place;
    }
    dprintf(driver, "\036drew %llu %llu %llu\n", value, BARE, value);
    return value;
}

WEAK int rand(void) {
    static int (*seeded)(void);
    if (!seeded)
        seeded = dlsym(RTLD_NEXT, "rand");
    return served(seeded());
}

WEAK long random(void) {
    static long (*seeded)(void);
    if (!seeded)
        seeded = dlsym(RTLD_NEXT, "random");
    return served(seeded());
}
#endif
