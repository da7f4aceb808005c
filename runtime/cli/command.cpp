#include "runtime/cli/command.h"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <system_error>

#include "compiler/readers/source_path.h"
#include "runtime/cli/program_end.h"
#include "runtime/cli/signals.h"
#include "runtime/inspect/observe/history.h"
#include "runtime/inspect/service/service_thread.h"
#include "runtime/io/file_writer.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

int runSession(const RunOptions& options, const std::function<Outcome(Session&)>& work,
               CtrlC ctrlC) {
    Session session(options.session);
    const ShutdownSignals signals(session, ctrlC);
    if (options.keepsProfile) session.vm().extension<observe::History>().keepProfile();
    const auto service = startServiceThread(session.vm(), !options.refusesAttach, options.observe);
    const Outcome loaded =
        options.libraries.empty() ? Outcome{} : session.loadTogether(options.libraries);
    return endProgram(session, loaded.finished() ? work(session) : loaded);
}

}  // namespace

/// The files that nobody closed are written as the session is destroyed.
int withSession(const RunOptions& options, const std::function<Outcome(Session&)>& work,
                CtrlC ctrlC) {
    const int status = runSession(options, work, ctrlC);
    return status == 0 && io::FileWriter::hasLostUnclosedFile() ? kExitFailure : status;
}

int printReport(const std::string& text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() &&
        std::fflush(stdout) == 0) {
        return 0;
    }
    fmt::print(stderr, "spyglass: cannot write to standard output: {}\n",
               std::generic_category().message(errno));
    return kExitFailure;
}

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

void checkIsNoFolder(const std::string& file) {
    if (std::error_code ignored; std::filesystem::is_directory(file, ignored)) {
        throw std::invalid_argument(
            fmt::format("{0} is a folder, not a script. To load it, use -l {0}", file));
    }
}

Nanoseconds fromSeconds(double seconds) {
    return std::chrono::duration_cast<Nanoseconds>(std::chrono::duration<double>(seconds));
}

int runCommand(const RunOptions& options, const std::string& file) {
    checkIsNoFolder(file);
    if (options.awaitsDebugger) compileForDebugger();
    return withSession(options, [&](Session& session) {
        const Outcome waited =
            options.awaitsDebugger ? session.send("Debugger", "awaitStart") : Outcome{};
        return waited.finished() ? session.load(file) : waited;
    });
}

int evalCommand(const RunOptions& options, const std::string& code) {
    return withSession(options, [&](Session& session) {
        const Outcome outcome = session.evaluate(decodeSource("eval", code));
        return outcome.finished() ? session.printAnswer() : outcome;
    });
}

}  // namespace spyglass
