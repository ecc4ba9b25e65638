/* Formats that another program draws. It is run with an argument vector, never through a shell. */
#ifndef MIZ_CODEC_CONVERT_CONVERTER_H
#define MIZ_CODEC_CONVERT_CONVERTER_H

#include "codec/decode.h"

#define MIZ_PDF_PROGRAM "pdftoppm"
#define MIZ_PDF_PACKAGE "poppler-utils"
#define MIZ_SVG_PROGRAM "rsvg-convert"
#define MIZ_SVG_PACKAGE "librsvg2-bin"
#define MIZ_HEIC_PROGRAM "heif-convert"
#define MIZ_HEIC_PACKAGE "libheif-examples"

typedef struct miz_converter {
    const char *format, *program, *package; /* for messages */
    const char *const *arguments;           /* the first is looked for on PATH; the last is NULL */
    double seconds;                         /* after which it is killed */
    bool writes;                            /* the format, where others read it */
} miz_converter;

typedef MIZ_LIST(char) miz_stream;

/* What it wrote, each with a NUL after it once it has run. */
typedef struct miz_output {
    miz_stream result;     /* its standard output */
    miz_stream complaints; /* the first megabyte of its standard error */
} miz_output;

void miz_output_free(miz_output *output);

/* The length of the line that begins here, up to anything that a terminal might obey. */
int miz_plain_length(const char *line);

/* Time enough to draw a picture of this size on a slow machine. */
double miz_converter_seconds(double width, double height);

/* Run it with the whole source, as a file, for its standard input. Free `output` whether or not
 * this fails. */
bool miz_run_converter(miz_job *job, const miz_converter *converter, miz_source *source,
                       miz_output *output);

/* Decode its standard output. */
miz_image *miz_decode_output(miz_job *job, const char *program, const miz_output *output,
                             miz_decoder *decode, const miz_settings *settings);

/* For a converter that writes files: an empty folder, which miz_scratch_remove removes with them.
 */
char *miz_scratch_new(miz_job *job, miz_source *source);
void miz_scratch_remove(char *folder);

/* A drawing that is too small or too large at its own size is drawn at about these. */
enum { MIZ_ENLARGED_SIDE = 1024, MIZ_USUAL_MOST_PIXELS = 25000000 };

/* A number from 1e-9 to 1e9 as an argument, written the same in any locale. */
typedef struct miz_numeral {
    char text[32];
} miz_numeral;

miz_numeral miz_numeral_of(double value);

/* miz_admit_size, for a size in pixels that is not yet whole and may be absurd. */
bool miz_admit_drawn_size(miz_job *job, const miz_settings *settings, double width, double height);

#endif
