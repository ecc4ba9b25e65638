/* The flags that verbs share. */
#include "cli/verb.h"

#include <string.h>

static const flag ends[] = {
    {.name = "from",
     .value = "X,Y",
     .help = "the start, in pixels or as 50%,98% (default: found)",
     .detail = "A position on a hedge moves to the nearest path, with a note.",
     .traits = FLAG_SETTING},
    {.name = "to", .value = "X,Y", .help = "the goal (default: found)", .traits = FLAG_SETTING},
    {.name = "via",
     .value = "X,Y",
     .help = "pass through this place on the way (repeatable)",
     .detail = "Places are visited in order, after those of the plan file. --via auto drops those.",
     .traits = FLAG_SETTING | FLAG_REPEATS},
    {.name = "any-order",
     .help = "visit up to 16 such places in the best order",
     .traits = FLAG_SETTING | FLAG_RARE},
    {0},
};

static const flag output[] = {
    {.name = "output",
     .letter = 'o',
     .value = "FILE|DIR",
     .help = "where the picture goes (default: out/)",
     .detail = "A name that ends in .png, .svg, .jpg or .bmp is a file of that format, and - is "
               "PNG on standard output. A folder that exists, a name that ends in / and a name "
               "with no extension are folders, and are made if they are missing."},
    {.name = "format",
     .value = "png|svg|jpg|bmp",
     .help = "the picture's format, where -o is - or a folder",
     .traits = FLAG_RARE},
    {.name = "json", .help = "print one line of JSON for each input"},
    {.name = "no-overlay", .help = "write no picture", .traits = FLAG_RARE},
    {0},
};

static const flag reading[] = {
    {.name = "maze",
     .value = "N",
     .help = "only the Nth maze of the page, in reading order",
     .traits = FLAG_RARE},
    {.name = "path",
     .value = "light|dark",
     .help = "which ground is walked (default: found)",
     .traits = FLAG_SETTING},
    {.name = "crop",
     .value = "X,Y,X,Y",
     .help = "read only this box",
     .detail = "Positions still refer to the whole picture.",
     .traits = FLAG_SETTING},
    {.name = "threshold",
     .value = "N",
     .help = "grey levels up to N (0 to 255) are hedge",
     .detail = "Levels are taken after the light is levelled, and mirrored under --path dark.",
     .traits = FLAG_SETTING},
    {.name = "strict",
     .help = "count every faint grey edge as hedge",
     .detail = "Adds -strict to the name of the picture. --no-strict overrules a plan file.",
     .traits = FLAG_SETTING},
    {.name = "hedge",
     .value = "X,Y,X,Y[,...][:WIDTH]",
     .help = "paint a stroke of hedge before reading",
     .detail = "Repeatable. Strokes are painted in order, after those of the plan file.",
     .traits = FLAG_SETTING | FLAG_REPEATS},
    {.name = "erase",
     .value = "X,Y,X,Y[,...][:WIDTH]",
     .help = "paint a stroke of path before reading",
     .detail = "Repeatable.",
     .traits = FLAG_SETTING | FLAG_REPEATS | FLAG_RARE},
    {.name = "bridge",
     .value = "X,Y",
     .help = "two alleys cross here without meeting",
     .detail = "Repeatable. Bridges that are drawn are found without it.",
     .traits = FLAG_SETTING | FLAG_REPEATS | FLAG_RARE},
    {.name = "raw",
     .help = "threshold only: level, mend and remove nothing",
     .detail = "Adds -raw to the name of the picture. --no-raw overrules a plan file.",
     .traits = FLAG_SETTING | FLAG_RARE},
    {.name = "mend",
     .value = "PX",
     .help = "widest break in a hedge that is mended",
     .traits = FLAG_SETTING | FLAG_RARE},
    {.name = "speck",
     .value = "PX",
     .help = "largest speck that is ignored",
     .traits = FLAG_SETTING | FLAG_RARE},
    {.name = "clearance",
     .value = "PX",
     .help = "room that the walker needs",
     .traits = FLAG_SETTING | FLAG_RARE},
    {.name = "alley",
     .value = "PX",
     .help = "width of an alley (default: measured)",
     .traits = FLAG_SETTING | FLAG_RARE},
    {.name = "checks",
     .value = "LIST",
     .help = "some of sealed,strict,width, or none (default: all)",
     .traits = FLAG_SETTING | FLAG_RARE},
    {.name = "scale",
     .value = "N/UNIT",
     .help = "N pixels to a m, ft or yd: give lengths in that unit",
     .detail = "For example, --scale 12.5/m.",
     .traits = FLAG_SETTING | FLAG_RARE},
    {.name = "explain",
     .help = "also draw how sure the reader is of each hedge",
     .detail = "NAME-evidence.png is written beside the overlay. The gaps that decide the route "
               "are ringed, each with the chance that it is otherwise."},
    {.name = "stages",
     .value = "DIR",
     .help = "write a picture of every stage",
     .detail = "They are named NAME-1-tone.png and so on, and DIR is made if it is missing.",
     .traits = FLAG_RARE},
    {0},
};

static const flag print[] = {
    {.name = "style",
     .value = "marked|clean",
     .help = "clean: no mend rings, strokes, warnings or badges",
     .detail = "A clean route is slender, and whole even if it is doubtful.",
     .traits = FLAG_SETTING | FLAG_RARE},
    {.name = "route-colour",
     .value = "COLOUR",
     .help = "of the route or the walk: red, black, d55e00...",
     .traits = FLAG_SETTING | FLAG_RARE},
    {.name = "route-width",
     .value = "PX|N%",
     .help = "in pixels of the picture, or as a share of the alley",
     .traits = FLAG_SETTING | FLAG_RARE},
    {.name = "no-arrows", .help = "draw no arrowheads", .traits = FLAG_SETTING | FLAG_RARE},
    {.name = "no-markers", .help = "do not mark the ends", .traits = FLAG_SETTING | FLAG_RARE},
    {.name = "ink",
     .value = "colour|black",
     .help = "black: lines in black, and hatching for tints",
     .traits = FLAG_SETTING | FLAG_RARE},
    {.name = "cut",
     .value = "none|crop|maze",
     .help = "cut the picture to --crop, or to the maze",
     .traits = FLAG_SETTING | FLAG_RARE},
    {.name = "layers",
     .value = "LIST",
     .help = "draw only these, such as picture,shading",
     .detail = "The layers are picture, route, detour, markers, shading, islands, marks, letters, "
               "reach, unreached, strokes, mends, circles, highlight, warnings and badges.",
     .traits = FLAG_SETTING | FLAG_RARE},
    {0},
};

static const flag plan[] = {
    {.name = "plan",
     .value = "FILE",
     .help = "read settings (default: NAME.plan beside the image)",
     .detail = "Flags win over the plan file.",
     .traits = FLAG_RARE},
    {.name = "no-plan", .help = "ignore NAME.plan", .traits = FLAG_RARE},
    {.name = "save-plan",
     .value = "FILE",
     .help = "write these settings as a plan file",
     .detail = "FILE may be the plan file that was read. No other file is replaced.",
     .traits = FLAG_RARE | FLAG_ONE_INPUT},
    {0},
};

static const flag input[] = {
    {.name = "page",
     .value = "N",
     .help = "which page of a PDF or TIFF (default: 1)",
     .detail = "With --all, a range such as 2-5 or 4-.",
     .traits = FLAG_SETTING | FLAG_RARE},
    {.name = "dpi",
     .value = "N",
     .help = "how finely a PDF or SVG is drawn",
     .traits = FLAG_SETTING | FLAG_RARE},
    {.name = "max-pixels",
     .value = "N",
     .help = "refuse larger pictures (default: 500000000)",
     .traits = FLAG_SETTING | FLAG_RARE},
    {0},
};

static const flag general[] = {
    {.name = "threads",
     .value = "N",
     .help = "use at most N threads (default: one for each core)",
     .detail = "The output is the same for any number.",
     .traits = FLAG_SETTING | FLAG_RARE},
    {.name = "timings", .help = "report the time of each stage", .traits = FLAG_RARE},
    {.name = "help", .letter = 'h', .help = "show examples and flags", .traits = FLAG_RARE},
    {.name = "help-all", .help = "describe every flag", .traits = FLAG_RARE},
    {.name = "version", .help = "show the version and the formats built in", .traits = FLAG_RARE},
    {0},
};

const flag_group end_flags = {"The ends", ends};
const flag_group output_flags = {"Output", output};
const flag_group reading_flags = {"Reading the maze", reading};
const flag_group print_flags = {"Pictures for print", print};
const flag_group plan_flags = {"Plan files", plan};
const flag_group input_flags = {"Input", input};
const flag_group general_flags = {"General", general};

const flag *verb_flag(const verb *owner, size_t index)
{
    for (const flag_group *const *group = owner->groups; *group; group++)
        for (const flag *each = (*group)->flags; each->name; each++)
            if (index-- == 0)
                return each;
    return NULL;
}

bool flag_has_choices(const flag *which)
{
    return which->value && which->value[0] >= 'a' && which->value[0] <= 'z';
}

bool flag_is_negatable(const flag *which)
{
    return !which->value && (which->traits & FLAG_SETTING) && strncmp(which->name, "no-", 3) != 0;
}
