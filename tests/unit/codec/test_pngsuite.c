/* Willem van Schaik's PngSuite, when MIZMAZE_SHARED names a folder with it in formats/pngsuite. */
#include "second_decoder.h"

#include <glob.h>
#include <unistd.h>

enum { SKIPPED = 77 }; /* the exit status that tells Meson so */

static void valid_files_agree_with_stb(void **state)
{
    (void)state;
    glob_t found;
    assert_int_equal(glob("[!x]*.png", 0, NULL, &found), 0);
    assert_true(found.gl_pathc > 150);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        blob file = blob_of_file(found.gl_pathv[i]);
        miz_image *ours = decode(file, NULL);
        miz_image *theirs = decode_with_stb(file);
        assert_alike(ours, theirs, file.items[24] == 16 ? 2 : 0); /* we round; stb truncates */
        miz_image_free(ours);
        miz_image_free(theirs);
        free(file.items);
    }
    globfree(&found);
}

static void invalid_files_are_refused(void **state)
{
    (void)state;
    glob_t found;
    assert_int_equal(glob("x*.png", 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, 14);
    for (size_t i = 0; i < found.gl_pathc; i++)
        assert_refused(blob_of_file(found.gl_pathv[i]), NULL, MIZ_ERROR_FORMAT, "");
    globfree(&found);
}

int main(void)
{
    const char *shared = getenv("MIZMAZE_SHARED");
    if (!shared || chdir(shared) != 0 || chdir("formats/pngsuite") != 0)
        return SKIPPED;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(valid_files_agree_with_stb),
        cmocka_unit_test(invalid_files_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
