#include "fuzz/decoding.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_decoding(data, size, "BMP");
    return 0;
}
