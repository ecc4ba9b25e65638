/* A drawing in the format that is asked for, in a file or in memory. */
#include "base/spelling.h"
#include "draw/save/encoded.h"
#include "draw/save/painter.h"
#include "draw/save/svg.h"

static bool is_format(const char *format, const char *name)
{
    return miz_spells(format, strlen(format), name);
}

static bool write_drawing(miz_job *job, miz_writer *writer, const miz_drawing *drawing,
                          const char *format)
{
    if (is_format(format, "svg"))
        return miz_write_svg(job, writer, drawing);
    if (is_format(format, "jpg") || is_format(format, "jpeg"))
        return miz_write_painted(job, writer, drawing, MIZ_FOR_FULL_COLOUR, miz_encode_jpeg);
    if (is_format(format, "bmp"))
        return miz_write_painted(job, writer, drawing, MIZ_FOR_FULL_COLOUR, miz_encode_bmp);
    return miz_write_painted(job, writer, drawing,
                             drawing->exact ? MIZ_FOR_FULL_COLOUR : MIZ_FOR_OPAQUE, miz_encode_png);
}

bool miz_drawing_save(const miz_drawing *drawing, const char *path, const miz_settings *settings,
                      miz_error *error)
{
    miz_job job = miz_job_begin(settings);
    miz_writer *writer =
        MIZ_GIVEN(&job, drawing) && MIZ_GIVEN(&job, path) ? miz_writer_open(&job, path) : NULL;
    const char *dot = writer ? strrchr(path, '.') : NULL;
    if (writer && write_drawing(&job, writer, drawing, dot ? dot + 1 : "png"))
        miz_writer_commit(&job, writer);
    miz_writer_free(writer);
    return miz_job_end(&job, error);
}

static bool is_written(miz_job *job, const char *format)
{
    static const char *const formats[] = {"png", "svg", "jpg", "jpeg", "bmp"};
    for (size_t i = 0; i < MIZ_COUNT(formats); i++)
        if (is_format(format, formats[i]))
            return true;
    return miz_fail(job, MIZ_ERROR_ARGUMENT, "\"%.20s\" is not png, svg, jpg or bmp", format);
}

miz_bytes *miz_drawing_encode(const miz_drawing *drawing, const char *format,
                              const miz_settings *settings, miz_error *error)
{
    miz_job job = miz_job_begin(settings);
    bool sound = MIZ_GIVEN(&job, drawing) && MIZ_GIVEN(&job, format) && is_written(&job, format);
    miz_encoded *file = sound ? miz_alloc(&job, 1, sizeof *file) : NULL;
    if (file && (file->writer = miz_writer_in_memory(&job)) &&
        write_drawing(&job, file->writer, drawing, format))
        file->public.data = miz_writer_bytes(file->writer, &file->public.size);
    if (miz_job_end(&job, error))
        return (miz_bytes *)file;
    miz_bytes_free((miz_bytes *)file);
    return NULL;
}
