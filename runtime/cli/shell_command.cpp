#include <unistd.h>

#include "runtime/cli/command.h"
#include "runtime/cli/interruptions.h"
#include "runtime/cli/shell/shell.h"

namespace spyglass {
namespace {

/// A terminal that closes also ends the input, which the shell may see before the signal.
Outcome runUntilHangUp(Session& session) {
    const Outcome outcome = runLocalShell(session);
    const bool hasHungUp = io::isReady(STDIN_FILENO, 0);
    if (!hasHungUp || outcome.status != 0 || ignoresHangUp()) return outcome;
    std::raise(SIGHUP);
    return session.evaluate(decodeSource("hang-up", "Process receive"));
}

}  // namespace

int debugCommand(const RunOptions& options, const std::string& file) {
    if (file.empty()) {
        throw std::invalid_argument(
            "debug takes either a FILE to run, or the --pid of a running VM");
    }
    checkIsNoFolder(file);
    compileForDebugger();
    const auto work = [&](Session& session) {
        return runDebugged(session, "script", [&] { return session.load(file); });
    };
    return withSession(options, work, CtrlC::StopsExpression);
}

int shellCommand(const RunOptions& options) {
    if (isatty(STDIN_FILENO) != 0) {
        return withSession(options, runUntilHangUp, CtrlC::StopsExpression);
    }
    const SourcePointer script = decodeSource("stdin", readStandardInput());
    return withSession(options, [&](Session& session) { return session.evaluate(script); });
}

}  // namespace spyglass
