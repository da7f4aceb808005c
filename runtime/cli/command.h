// The commands, each a function that answers an exit status. Only runtime/main knows the command
// line, because its parser is slow to compile.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "runtime/session/session.h"

namespace spyglass {

/// The options of every command that runs code.
struct RunOptions {
    SessionOptions session;
    std::vector<std::string> libraries;
    bool refusesAttach = false;
    bool keepsProfile = false;
    bool awaitsDebugger = false;
    std::optional<std::string> observe;  ///< `[HOST:]PORT`
};

enum class CtrlC : bool { EndsProgram, StopsExpression };

/// Makes a session, loads the `-l` paths, and runs `work` with the signals handled and
/// clients free to attach. Answers the exit status.
int withSession(const RunOptions& options, const std::function<Outcome(Session&)>& work,
                CtrlC ctrlC = CtrlC::EndsProgram);

/// Writes to standard output, for a command that has no session. Answers the exit status.
int printReport(const std::string& text);

std::string readStandardInput();

/// Throws std::invalid_argument if the script's path is a folder's.
void checkIsNoFolder(const std::string& file);

Nanoseconds fromSeconds(double seconds);

int runCommand(const RunOptions& options, const std::string& file);
int evalCommand(const RunOptions& options, const std::string& code);
int disasmCommand(const RunOptions& options, const std::string& file);
int disasmJitCommand(const RunOptions& options, const std::string& file);
int checkCommand(const std::vector<std::string>& paths, const std::vector<std::string>& libraries);
int debugCommand(const RunOptions& options, const std::string& file);
int shellCommand(const RunOptions& options);

}  // namespace spyglass
