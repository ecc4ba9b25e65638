#include "cli/manual/manual.h"

#include <string.h>

static bool takes_file(const flag *which)
{
    return strncmp(which->value, "FILE", strlen("FILE")) == 0;
}

static bool takes_folder(const flag *which)
{
    return strcmp(which->value, "DIR") == 0;
}

static void put_choices(text *out, const char *choices)
{
    for (; *choices; choices++)
        text_add(out, *choices == '|' ? " " : choices, 1);
}

void bash_verbs(text *out)
{
    text_put(out, "    verbs='");
    for (const verb *const *each = verbs; *each; each++)
        text_format(out, "%s%s", each == verbs ? "" : " ", (*each)->name);
    text_put(out, "'\n");
}

void bash_flags(text *out)
{
    for (const verb *const *owner = verbs; *owner; owner++) {
        text_format(out, "    %s) flags='", (*owner)->name);
        const flag *each;
        for (size_t i = 0; (each = verb_flag(*owner, i)); i++) {
            text_format(out, "%s--%s", i > 0 ? " " : "", each->name);
            if (flag_is_negatable(each))
                text_format(out, " --no-%s", each->name);
        }
        text_put(out, "' ;;\n");
    }
}

static void put_bash_value(text *out, const verb *owner, const flag *which)
{
    text_format(out, "    %s:--%s", owner->name, which->name);
    if (which->letter)
        text_format(out, " | %s:-%c", owner->name, which->letter);
    if (flag_has_choices(which)) {
        text_put(out, ") offer=(-W '");
        put_choices(out, which->value);
        text_put(out, "') ;;\n");
    } else {
        text_format(out, ") offer=(%s) ;;\n",
                    takes_file(which)     ? "-f"
                    : takes_folder(which) ? "-d"
                                          : "-W ''");
    }
}

void bash_values(text *out)
{
    const flag *each;
    for (const verb *const *owner = verbs; *owner; owner++)
        for (size_t i = 0; (each = verb_flag(*owner, i)); i++)
            if (each->value)
                put_bash_value(out, *owner, each);
}

/* For the inside of single quotes, with a backslash before each of `special`. */
static void put_zsh(text *out, const char *words, const char *special)
{
    for (; *words; words++) {
        if (*words == '\'')
            text_put(out, "'\\''");
        else
            text_format(out, "%s%c", strchr(special, *words) ? "\\" : "", *words);
    }
}

void zsh_verbs(text *out)
{
    for (const verb *const *each = verbs; *each; each++) {
        text_format(out, "    '%s:", (*each)->name);
        put_zsh(out, (*each)->summary, "");
        text_put(out, "'\n");
    }
}

static void put_zsh_value(text *out, const flag *which)
{
    text_put(out, ":");
    put_zsh(out, which->value, ":");
    if (flag_has_choices(which)) {
        text_put(out, ":(");
        put_choices(out, which->value);
        text_put(out, ")");
    } else {
        text_put(out, takes_file(which) ? ":_files" : takes_folder(which) ? ":_files -/" : ": ");
    }
}

/* One argument of _arguments, such as '--path=[which ground]:light|dark:(light dark)'. */
static void put_zsh_flag(text *out, const flag *which, bool by_letter)
{
    text_format(out, "        '%s", which->traits & FLAG_REPEATS ? "*" : "");
    if (by_letter)
        text_format(out, "-%c[", which->letter);
    else
        text_format(out, "--%s%s[", which->name, which->value ? "=" : "");
    put_zsh(out, which->help, "[]:");
    text_put(out, "]");
    if (which->value)
        put_zsh_value(out, which);
    text_put(out, "'\n");
}

void zsh_flags(text *out)
{
    for (const verb *const *owner = verbs; *owner; owner++) {
        text_format(out, "    %s) flags=(\n", (*owner)->name);
        const flag *each;
        for (size_t i = 0; (each = verb_flag(*owner, i)); i++) {
            put_zsh_flag(out, each, false);
            if (each->letter)
                put_zsh_flag(out, each, true);
            if (flag_is_negatable(each))
                text_format(out, "        '--no-%s[overrule a plan file]'\n", each->name);
        }
        text_put(out, "    ) ;;\n");
    }
}
