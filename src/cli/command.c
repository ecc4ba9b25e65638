/* From the words of the command line to a verb, or to help. */
#include "cli/command.h"

#include "cli/arguments.h"
#include "cli/help.h"
#include "cli/interrupt.h"
#include "cli/terminal.h"

#include <string.h>
#include <unistd.h>

static exit_status print_and_free(text *out)
{
    bool printed = print_text(stdout, out);
    text_free(out);
    return printed ? EXIT_SOLVED : EXIT_ERROR;
}

static exit_status show_help(const verb *topic, bool in_full)
{
    text out = {0};
    if (in_full)
        help_verb_in_full(&out, topic ? topic : &solve_verb);
    else if (topic)
        help_verb(&out, topic);
    else
        help_overview(&out);
    return print_and_free(&out);
}

static exit_status show_version(void)
{
    text out = {0};
    help_version(&out);
    return print_and_free(&out);
}

static exit_status refuse_verb(const char *word)
{
    const char *meant = verb_like(word);
    if (meant)
        return usage_error("\"%s\" is no verb and no file; did you mean %s?", word, meant);
    return usage_error("\"%s\" is no verb; see mizmaze --help", word);
}

/* "mizmaze help [VERB]" */
static exit_status run_help(const char *word)
{
    const verb *topic = word ? verb_named(word) : NULL;
    return word && !topic ? refuse_verb(word) : show_help(topic, false);
}

static exit_status run_call(const invocation *call)
{
    bool in_full = flag_is_on(call, "help-all");
    if (in_full || flag_is_on(call, "help"))
        return show_help(call->verb_implied ? NULL : call->verb, in_full);
    return flag_is_on(call, "version") ? show_version() : call->verb->run(call);
}

static exit_status run_words(size_t count, char *const *words)
{
    miz_job job = miz_job_begin(NULL);
    invocation call;
    bool parsed = parse_arguments(&job, count, words, &call);
    exit_status status = parsed ? run_call(&call) : complain_of(&job.error);
    invocation_free(&call);
    return status;
}

static exit_status run_bare(void)
{
    text out = {0};
    help_overview(&out);
    print_text(stderr, &out);
    text_free(&out);
    return EXIT_USAGE;
}

exit_status run_command(size_t count, char *const *words)
{
    interrupt_install();
    if (count == 0)
        return run_bare();
    const char *first = words[0];
    if (strcmp(first, "help") == 0)
        return run_help(count > 1 ? words[1] : NULL);
    if (first[0] != '-' && !verb_named(first) && verb_like(first) && access(first, F_OK) != 0)
        return refuse_verb(first);
    return run_words(count, words);
}
