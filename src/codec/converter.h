/* Formats that another program draws. It is run with an argument vector, never through a shell. */
#ifndef MIZ_CODEC_CONVERTER_H
#define MIZ_CODEC_CONVERTER_H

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
} miz_converter;

typedef MIZ_LIST(char) miz_output;

/* Time enough to draw a picture of this size on a slow machine. */
double miz_converter_seconds(double width, double height);

/* Run it with the whole source, as a file, for its standard input. Its standard output is put in
 * `output` with a NUL after it; free that whether or not this fails. */
bool miz_run_converter(miz_job *job, const miz_converter *converter, miz_source *source,
                       miz_output *output);

/* Run it, and decode its standard output. */
miz_image *miz_convert(miz_job *job, const miz_converter *converter, miz_source *source,
                       miz_decoder *decode, const miz_settings *settings);

/* A name for mkstemp or mkdtemp in the folder for temporary files, to be given to free(). */
char *miz_scratch_template(miz_job *job);

/* A positive number as an argument, written the same in any locale. */
typedef struct miz_numeral {
    char text[32];
} miz_numeral;

miz_numeral miz_numeral_of(double value);

/* miz_admit_size, for a size in pixels that is not yet whole and may be absurd. */
bool miz_admit_drawn_size(miz_job *job, const miz_settings *settings, double width, double height);

#endif
