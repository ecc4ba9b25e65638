/* A verb of the command, and its flags. The parser, --help, the man page and the completions all
 * read these tables. To add a verb: define it in a file of its own, declare it below, and list it
 * in verbs/list.c and meson.build. verbs/solve.c is the model. */
#ifndef MIZ_CLI_VERB_H
#define MIZ_CLI_VERB_H

#include "base/job.h"

typedef enum exit_status {
    EXIT_SOLVED = 0,
    EXIT_NO_ROUTE = 1,
    EXIT_USAGE = 2, /* the command line or a plan file is wrong */
    EXIT_ERROR = 3,
    EXIT_DOUBTFUL = 4,
} exit_status;

enum flag_trait {
    FLAG_SETTING = 1,   /* goes to miz_settings_set under its own name */
    FLAG_REPEATS = 2,   /* every use counts; of other flags, the last */
    FLAG_RARE = 4,      /* --help only names it, and --help-all describes it */
    FLAG_ONE_INPUT = 8, /* names one output, so it is refused with several inputs */
};

typedef struct flag {
    const char *name;   /* without dashes; NULL ends a table */
    const char *value;  /* NULL for a switch. "FILE" and "DIR" complete as such; lower-case
                         * choices such as "left|right" complete too, and are enforced */
    const char *help;   /* a phrase of at most 54 letters */
    const char *detail; /* further sentences for the man page, or NULL */
    unsigned traits;
    char letter; /* its short form, if any */
} flag;

typedef struct flag_group {
    const char *title;
    const flag *flags;
} flag_group;

typedef struct example {
    const char *command; /* what follows "mizmaze " */
    const char *purpose; /* short: the two share a line of 80 if they can */
} example;

typedef struct invocation invocation;

enum { MOST_EXAMPLES = 5, MOST_GROUPS = 10 };

typedef struct verb {
    const char *name;
    const char *operands;    /* for the usage line: "IMAGE..." */
    const char *summary;     /* a phrase of at most 64 letters */
    const char *description; /* a paragraph for --help-all and the man page */
    const char *output_word; /* "route" gives out/NAME-route.png */
    example examples[MOST_EXAMPLES + 1];
    const flag_group *groups[MOST_GROUPS + 1];
    bool input_optional; /* with no operand, it runs once with no input */
    bool named_ends;     /* --from and --to may be names, so only task_solve parses them */
    bool writes_data;    /* -o names no overlay, and the verb checks its ending */
    exit_status (*run)(const invocation *call);
} verb;

extern const verb solve_verb;
extern const verb check_verb;
extern const verb thread_verb;
extern const verb routes_verb;
extern const verb pilgrimage_verb;
extern const verb export_verb;

/* Ends with NULL. */
extern const verb *const verbs[];

/* The groups that verbs share, in flags.c. */
extern const flag_group end_flags;     /* --from, --to */
extern const flag_group output_flags;  /* -o, --no-overlay, --json */
extern const flag_group reading_flags; /* --path, --threshold ... --scale, --stages */
extern const flag_group print_flags;   /* --style, --route-colour ... --layers */
extern const flag_group plan_flags;    /* --plan, --no-plan, --save-plan */
extern const flag_group input_flags;   /* --page, --dpi, --max-pixels */
extern const flag_group general_flags; /* --threads, --timings, --help: for every verb */

/* Every group of a verb that reads a maze, to follow the verb's own. */
#define MAZE_FLAG_GROUPS                                                                \
    &end_flags, &output_flags, &reading_flags, &print_flags, &plan_flags, &input_flags, \
        &general_flags

/* The index-th flag of all the verb's groups, or NULL past the last. */
const flag *verb_flag(const verb *owner, size_t index);

/* Whether its value is one of a few words, such as "left|right". */
bool flag_has_choices(const flag *which);

/* Whether --no-NAME turns it off. */
bool flag_is_negatable(const flag *which);

/* ---- A parsed command line ---- */

typedef struct given_flag {
    const flag *flag;
    const char *value; /* "yes" or "no" for a switch; a choice is spelt as in the table */
} given_flag;

struct invocation {
    const verb *verb;
    bool verb_implied; /* none was named, so it is solve */
    MIZ_LIST(given_flag) flags;
    MIZ_LIST(const char *) inputs;
    MIZ_LIST(char *) owned; /* values that are not in argv */
};

/* The last value given for the flag, or NULL. */
const char *flag_value(const invocation *call, const char *name);

bool flag_is_on(const invocation *call, const char *name);

/* Each value of a repeated flag in turn, then NULL. Set *cursor to 0 to begin. */
const char *flag_next_value(const invocation *call, const char *name, size_t *cursor);

/* Print "mizmaze: MESSAGE" on standard error. Always EXIT_USAGE. */
exit_status usage_error(const char *format, ...) MIZ_PRINTF(1, 2);

/* The same for an error, giving the exit status that suits it. */
exit_status complain_of(const miz_error *error);

static inline exit_status status_of_error(const miz_error *error)
{
    return error->status == MIZ_ERROR_ARGUMENT ? EXIT_USAGE : EXIT_ERROR;
}

#endif
