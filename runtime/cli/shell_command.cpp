#include <unistd.h>

#include "runtime/cli/command.h"
#include "runtime/cli/shell/shell.h"

namespace spyglass {

int shellCommand(const RunOptions& options) {
    if (isatty(STDIN_FILENO) != 0) {
        return withSession(options, runLocalShell, CtrlC::StopsExpression);
    }
    const SourcePointer script = decodeSource("stdin", readStandardInput());
    return withSession(options, [&](Session& session) { return session.evaluate(script); });
}

}  // namespace spyglass
