/* A page of a PDF, as poppler's programs are asked about it. */
#ifndef MIZ_CODEC_CONVERT_PDF_H
#define MIZ_CODEC_CONVERT_PDF_H

#include "codec/convert/converter.h"

typedef struct miz_pdf_page {
    miz_job *job;
    miz_source *source;
    const miz_settings *settings;
    char number[16];
    double count;         /* of pages in the file */
    double width, height; /* in inches */
    /* Of the pictures on it: */
    double pixels;   /* in them all */
    double scan_dpi; /* of the finest that covers half of the page; 0 if none does */
    bool has_jpeg;
    double trim[4]; /* left, top, right and bottom of its trim box, in inches */
} miz_pdf_page;

/* Run a program on this page alone. `rest` is up to four more arguments, and then NULL. */
bool miz_pdf_run(const miz_pdf_page *page, const char *program, const char *const *rest,
                 double seconds, miz_output *output);

/* pdftoppm draws what it can of a damaged page and reports success. These tell when it has. */

typedef enum miz_pdf_ending {
    MIZ_PDF_CLOSED,
    MIZ_PDF_PADDED,   /* something that is no part of it follows the closing mark */
    MIZ_PDF_UNCLOSED, /* it stops after an object, with no closing mark */
    MIZ_PDF_CUT       /* it stops inside an object */
} miz_pdf_ending;

/* Of a padded file, `trimmed` becomes the part before the padding, which borrows from `source`. */
miz_pdf_ending miz_pdf_find_ending(miz_source *source, miz_source *trimmed);

/* Fails if the complaints say that part of the page is lost; any other becomes the note. */
bool miz_pdf_check_complaints(miz_job *job, const char *complaints, miz_image *image);

/* poppler passes over a JPEG that has lost pixels in silence, so each is taken out and read. */
bool miz_pdf_check_jpegs(const miz_pdf_page *page);

#endif
