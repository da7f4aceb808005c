#include <fmt/core.h>
#include <unistd.h>

#include <iostream>
#include <iterator>

#include "runtime/cli/command.h"

namespace spyglass {

int shellCommand(const RunOptions& options) {
    return withSession(options, [](Session& session) {
        if (isatty(STDIN_FILENO) == 0) {
            const std::string text(std::istreambuf_iterator<char>(std::cin), {});
            return session.evaluate(decodeSource("stdin", text));
        }
        for (std::string line; std::cout << "> " << std::flush, std::getline(std::cin, line);) {
            Outcome outcome = session.evaluate(decodeSource("shell", line));
            if (outcome.finished()) outcome = session.printAnswer();
            if (outcome.kind == Outcome::Kind::Exited) return outcome;
        }
        return Outcome{};
    });
}

}  // namespace spyglass
