// Runs a program with one of its writes made to fail.
//
// A seccomp filter hands each system call that changes a file to the test, which lets it through or
// answers an error. That needs no privilege, and unlike ptrace it leaves the sanitizers working.
#pragma once

#include <string>
#include <vector>

#include "tests/support/subprocess.h"

namespace spyglass::test {

struct Fault {
    int point = 0;           ///< Which of the calls fails, from 1. With 0, none does.
    bool fillsDisk = false;  ///< Every later write and fsync fails too.
};

struct FaultyRun {
    Outcome outcome;
    std::string failedCall;  ///< Empty if the program ended before the point.
};

/// Of the calls on descriptors, only those count that write to a file below `options.directory`.
FaultyRun runWithFault(const std::vector<std::string>& command, const RunOptions& options,
                       Fault fault);

}  // namespace spyglass::test
