#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <system_error>

#include "runtime/cli/command.h"
#include "runtime/cli/shell/shell.h"

namespace spyglass {
namespace {

std::string readStandardInput() {
    std::string text;
    std::array<char, 4096> buffer{};
    while (std::feof(stdin) == 0) {
        text.append(buffer.data(), std::fread(buffer.data(), 1, buffer.size(), stdin));
        if (std::ferror(stdin) != 0) {
            throw std::system_error(errno, std::generic_category(), "cannot read standard input");
        }
    }
    return text;
}

}  // namespace

int shellCommand(const RunOptions& options) {
    if (isatty(STDIN_FILENO) != 0) {
        return withSession(
            options, [](Session& session) { return Shell(session).run(); }, CtrlC::StopsExpression);
    }
    const SourcePointer script = decodeSource("stdin", readStandardInput());
    return withSession(options, [&](Session& session) { return session.evaluate(script); });
}

}  // namespace spyglass
