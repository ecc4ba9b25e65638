#include "codec/formats.h"

#include "codec/decode.h"

#include <string.h>

enum { HEAD_SIZE = 16 << 10 }; /* bytes: an SVG file may open with a long comment */

#define HAS_AT(offset, text) \
    (size >= (offset) + sizeof(text) - 1 && memcmp(head + (offset), text, sizeof(text) - 1) == 0)

static bool is_png(const uint8_t *head, size_t size)
{
    return HAS_AT(1, "PNG");
}

static bool is_jpeg(const uint8_t *head, size_t size)
{
    return HAS_AT(0, "\xFF\xD8\xFF");
}

static const miz_codec codecs[] = {
    {"PNG", is_png, miz_decode_png, NULL, NULL},
    {"JPEG", is_jpeg, miz_decode_jpeg, NULL, NULL},
};

const miz_codec *miz_codec_at(size_t index)
{
    return index < MIZ_COUNT(codecs) ? &codecs[index] : NULL;
}

const miz_codec *miz_codec_of(const void *head, size_t size)
{
    for (size_t i = 0; i < MIZ_COUNT(codecs); i++)
        if (codecs[i].recognises(head, size < HEAD_SIZE ? size : HEAD_SIZE))
            return &codecs[i];
    return NULL;
}

static const miz_codec *identify(miz_job *job, miz_source *source)
{
    size_t size;
    const uint8_t *head = miz_source_peek(source, HEAD_SIZE, &size);
    const miz_codec *codec = miz_codec_of(head, size);
    if (size == 0)
        miz_fail(job, MIZ_ERROR_FORMAT, "the file is empty");
    else if (!codec)
        miz_fail(job, MIZ_ERROR_FORMAT, "not a picture in any format that mizmaze reads");
    else if (!codec->decode)
        miz_fail(job, MIZ_ERROR_FORMAT, "this build does not read %s: install %s and build again",
                 codec->name, codec->package);
    return job->error.status == MIZ_OK ? codec : NULL;
}

static miz_image *decode(miz_job *job, miz_source *source, const miz_settings *settings)
{
    const miz_codec *codec = identify(job, source);
    miz_image *image = codec ? codec->decode(job, source, settings) : NULL;
    return miz_image_if(image && job->error.status == MIZ_OK &&
                            miz_admit_page(job, settings, image->pages) &&
                            miz_image_narrow(job, image),
                        image);
}

miz_image *miz_image_load(const char *path, const miz_settings *settings, miz_error *error)
{
    miz_job job = miz_job_begin(settings);
    miz_image *image = NULL;
    miz_source source;
    if (!path) {
        miz_fail(&job, MIZ_ERROR_ARGUMENT, "no file was named");
    } else if (miz_source_open(&job, path, &source)) {
        image = decode(&job, &source, miz_settings_or_defaults(settings));
        miz_source_close(&source);
    }
    miz_job_end(&job, error);
    return image;
}

miz_image *miz_image_decode(const void *bytes, size_t size, const miz_settings *settings,
                            miz_error *error)
{
    miz_job job = miz_job_begin(settings);
    miz_source source = miz_source_of(&job, bytes, bytes ? size : 0);
    miz_image *image = decode(&job, &source, miz_settings_or_defaults(settings));
    miz_job_end(&job, error);
    return image;
}
