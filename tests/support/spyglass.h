// Runs the program that this build made:
//
//   EXPECT_EQ(runSpyglass({"eval", "3 + 4"}).out, "7\n");
//   EXPECT_EQ(runSpyglass({}, {.input = "Smalltalk exit: 3"}).status, 3);
#pragma once

#include "tests/support/files.h"
#include "tests/support/subprocess.h"

namespace spyglass::test {

std::filesystem::path spyglassProgram();

/// The top of the repository.
std::filesystem::path sourceRoot();

Outcome runSpyglass(std::vector<std::string> arguments, const RunOptions& options = {});

/// Runs `source` as a file named script.st, in a temporary folder.
Outcome runScript(std::string_view source, RunOptions options = {});

/// Evaluates the code, and sends the signal once for each cue, when the program has written it.
Outcome signalAt(int signal, const std::vector<std::string>& cues, const std::string& code);

}  // namespace spyglass::test
