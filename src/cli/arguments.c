#include "cli/arguments.h"

#include "base/spelling.h"
#include "base/values.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NAME = 64 }; /* bytes of a mistyped flag that an error repeats */

typedef struct {
    miz_job *job;
    char *const *words;
    size_t count, next;
    invocation *call;
} parser;

const verb *verb_named(const char *name)
{
    for (const verb *const *each = verbs; *each; each++)
        if (strcmp((*each)->name, name) == 0)
            return *each;
    return NULL;
}

const char *verb_like(const char *word)
{
    if (strpbrk(word, "./"))
        return NULL;
    miz_guess guess = {.typed = word};
    for (const verb *const *each = verbs; *each; each++)
        miz_guess_consider(&guess, (*each)->name);
    miz_guess_consider(&guess, "help");
    return miz_guess_is_close(&guess) ? guess.nearest : NULL;
}

static const flag *flag_named(const verb *owner, const char *name)
{
    const flag *each;
    for (size_t i = 0; (each = verb_flag(owner, i)); i++)
        if (strcmp(each->name, name) == 0)
            return each;
    return NULL;
}

static const flag *flag_lettered(const verb *owner, char letter)
{
    const flag *each;
    for (size_t i = 0; (each = verb_flag(owner, i)); i++)
        if (each->letter == letter)
            return each;
    return NULL;
}

static bool fail_unknown_flag(const parser *p, const char *dashes, const char *name)
{
    const verb *own = p->call->verb;
    miz_guess guess = {.typed = name};
    const flag *each;
    for (size_t i = 0; (each = verb_flag(own, i)); i++)
        miz_guess_consider(&guess, each->name);
    for (const verb *const *other = verbs; *other && guess.slips > 0; other++)
        if (flag_named(*other, name))
            return miz_fail(p->job, MIZ_ERROR_ARGUMENT, "--%s is a flag of %s, not of %s", name,
                            (*other)->name, own->name);
    if (miz_guess_is_close(&guess))
        return miz_fail(p->job, MIZ_ERROR_ARGUMENT, "unknown flag %s%s; did you mean --%s?", dashes,
                        name, guess.nearest);
    return miz_fail(p->job, MIZ_ERROR_ARGUMENT, "unknown flag %s%s; see mizmaze %s --help%s",
                    dashes, name, own->name,
                    strchr(name, '.') ? ", or put -- before a file of that name" : "");
}

/* Whoever names two goals means to visit both, and must not be given a route to the last alone. */
static bool add_flag(parser *p, const flag *which, const char *value)
{
    const char *goal = strcmp(which->name, "to") == 0 ? flag_value(p->call, "to") : NULL;
    if (goal && strcmp(goal, value) != 0 && strcmp(goal, "auto") != 0 && strcmp(value, "auto") != 0)
        return miz_fail(p->job, MIZ_ERROR_ARGUMENT,
                        "--to is given twice; to pass through %.*s on the way, use --via %.*s",
                        LONGEST_NAME, goal, LONGEST_NAME, goal);
    return MIZ_PUSH(p->job, &p->call->flags, (given_flag){which, value});
}

static bool add_choice(parser *p, const flag *which, const char *value)
{
    for (const char *choice = which->value; *choice; choice += *choice == '|') {
        size_t length = strcspn(choice, "|");
        if (miz_spells(choice, length, value)) {
            invocation *call = p->call;
            if (!MIZ_RESERVE(p->job, &call->owned, call->owned.count + 1))
                return false;
            char *spelt = miz_format(p->job, "%.*s", (int)length, choice);
            call->owned.items[call->owned.count++] = spelt;
            return spelt && add_flag(p, which, spelt);
        }
        choice += length;
    }
    return miz_fail(p->job, MIZ_ERROR_ARGUMENT, "--%s: \"%.*s\" is not one of %s", which->name,
                    LONGEST_NAME, value, which->value);
}

static bool add_switch(parser *p, const flag *which, const char *value)
{
    bool on = true;
    const char *rest = value;
    if (value && !(miz_scan_switch(&rest, &on) && miz_scan_end(&rest)))
        return miz_fail(p->job, MIZ_ERROR_ARGUMENT, "--%s: \"%.*s\" is not yes or no", which->name,
                        LONGEST_NAME, value);
    return add_flag(p, which, on ? "yes" : "no");
}

/* `value` is what was joined to the flag, or NULL. */
static bool take_flag(parser *p, const flag *which, const char *value)
{
    if (!which->value)
        return add_switch(p, which, value);
    /* A forgotten value must not swallow the next flag and become the name of a file. */
    if (!value && p->next < p->count && strncmp(p->words[p->next], "--", 2) != 0)
        value = p->words[p->next++];
    if (!value || !*value)
        return miz_fail(p->job, MIZ_ERROR_ARGUMENT, "--%s needs a value: --%s %s", which->name,
                        which->name, which->value);
    if (flag_has_choices(which) && !(which->traits & FLAG_SETTING))
        return add_choice(p, which, value);
    return add_flag(p, which, value);
}

static bool take_long_flag(parser *p, const char *word)
{
    char name[LONGEST_NAME];
    const char *equals = strchr(word, '=');
    size_t length = strcspn(word, "=");
    (void)snprintf(name, length < sizeof name ? length + 1 : sizeof name, "%s", word);

    const flag *which = flag_named(p->call->verb, name);
    if (which)
        return take_flag(p, which, equals ? equals + 1 : NULL);
    which = strncmp(name, "no-", 3) == 0 ? flag_named(p->call->verb, name + 3) : NULL;
    if (which && flag_is_negatable(which) && !equals)
        return add_flag(p, which, "no");
    return fail_unknown_flag(p, "--", name);
}

/* A value is never joined to its letter: -old.png is more likely a file than -o ld.png. */
static bool take_short_flag(parser *p, const char *word)
{
    const flag *which = word[1] ? NULL : flag_lettered(p->call->verb, word[0]);
    return which ? take_flag(p, which, NULL) : fail_unknown_flag(p, "-", word);
}

static bool take_operand(parser *p, const char *word)
{
    invocation *call = p->call;
    const verb *named = call->verb_implied && call->inputs.count == 0 ? verb_named(word) : NULL;
    if (!named)
        return MIZ_PUSH(p->job, &call->inputs, word);
    call->verb = named;
    call->verb_implied = false;
    /* Flags that came before the verb were read as solve's. */
    for (size_t i = 0; i < call->flags.count; i++) {
        const char *name = call->flags.items[i].flag->name;
        call->flags.items[i].flag = flag_named(named, name);
        if (!call->flags.items[i].flag)
            return fail_unknown_flag(p, "--", name);
    }
    return true;
}

bool parse_arguments(miz_job *job, size_t count, char *const *words, invocation *call)
{
    *call = (invocation){.verb = &solve_verb, .verb_implied = true};
    parser p = {job, words, count, 0, call};
    bool flags_ended = false;
    bool ok = true;
    while (ok && p.next < count) {
        const char *word = words[p.next++];
        if (flags_ended)
            ok = MIZ_PUSH(job, &call->inputs, word);
        else if (strcmp(word, "--") == 0)
            flags_ended = true;
        else if (word[0] != '-' || word[1] == '\0')
            ok = take_operand(&p, word);
        else
            ok = word[1] == '-' ? take_long_flag(&p, word + 2) : take_short_flag(&p, word + 1);
    }
    return ok;
}

void invocation_free(invocation *call)
{
    for (size_t i = 0; i < call->owned.count; i++)
        free(call->owned.items[i]);
    free(call->owned.items);
    free(call->flags.items);
    free(call->inputs.items);
}

const char *flag_next_value(const invocation *call, const char *name, size_t *cursor)
{
    while (*cursor < call->flags.count) {
        const given_flag *given = &call->flags.items[(*cursor)++];
        if (strcmp(given->flag->name, name) == 0)
            return given->value;
    }
    return NULL;
}

const char *flag_value(const invocation *call, const char *name)
{
    for (size_t i = call->flags.count; i-- > 0;)
        if (strcmp(call->flags.items[i].flag->name, name) == 0)
            return call->flags.items[i].value;
    return NULL;
}

bool flag_is_on(const invocation *call, const char *name)
{
    const char *value = flag_value(call, name);
    return value && strcmp(value, "yes") == 0;
}

bool apply_flags(miz_job *job, const invocation *call, bool with_ends, miz_settings *settings)
{
    for (size_t i = 0; i < call->flags.count; i++) {
        const given_flag *given = &call->flags.items[i];
        const char *name = given->flag->name;
        bool is_end = strcmp(name, "from") == 0 || strcmp(name, "to") == 0;
        bool is_range = strcmp(name, "page") == 0 && flag_is_on(call, "all");
        if (!(given->flag->traits & FLAG_SETTING) || (is_end && !with_ends) || is_range)
            continue;
        miz_error error;
        if (!miz_settings_set(settings, name, given->value, &error))
            return miz_fail(job, error.status, "%s%s",
                            error.status == MIZ_ERROR_ARGUMENT ? "--" : "", error.message);
    }
    return true;
}

bool list_plan_edits(miz_job *job, const invocation *call, plan_edits *edits)
{
    for (size_t i = 0; i < call->flags.count; i++) {
        given_flag given = call->flags.items[i];
        /* --threads suits a machine, not a picture. */
        if ((given.flag->traits & FLAG_SETTING) && strcmp(given.flag->name, "threads") != 0 &&
            !MIZ_PUSH(job, edits, (plan_edit){given.flag->name, given.value}))
            return false;
    }
    return true;
}
