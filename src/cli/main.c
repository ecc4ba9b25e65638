#include "cli/command.h"

int main(int argc, char **argv)
{
    return (int)run_command(argc > 0 ? (size_t)argc - 1 : 0, argv + 1);
}
