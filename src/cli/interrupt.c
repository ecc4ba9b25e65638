#include "cli/interrupt.h"

#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>

static atomic_int caught;  /* the signal, or 0 */
static atomic_int writers; /* threads that hold a temporary file */
static atomic_int waiters; /* threads that wait on a stream */

static void die_of(int number)
{
    signal(number, SIG_DFL);
    raise(number);
}

static void on_stop(int number)
{
    bool repeated = atomic_exchange(&caught, number) != 0;
    if ((repeated || atomic_load(&waiters) > 0) && atomic_load(&writers) == 0)
        die_of(number);
}

/* Unlike SIG_IGN, a handler is not handed down to the programs that draw PDF and SVG. */
static void on_failed_write(int number)
{
    (void)number;
}

/* What nohup ignores stays ignored. */
static void handle(int number, void (*handler)(int))
{
    struct sigaction action = {0};
    if (sigaction(number, NULL, &action) != 0 || action.sa_handler == SIG_IGN)
        return;
    action = (struct sigaction){0};
    action.sa_handler = handler;
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

void interrupt_install(void)
{
    handle(SIGINT, on_stop);
    handle(SIGTERM, on_stop);
    handle(SIGHUP, on_stop);
    handle(SIGPIPE, on_failed_write);
    handle(SIGXFSZ, on_failed_write);
}

bool interrupted(void)
{
    return atomic_load(&caught) != 0;
}

void interrupt_defer(bool begin)
{
    atomic_fetch_add(&writers, begin ? 1 : -1);
}

void interrupt_hurry(bool begin)
{
    atomic_fetch_add(&waiters, begin ? 1 : -1);
}

void interrupt_obey(void)
{
    if (interrupted())
        die_of(atomic_load(&caught));
}
