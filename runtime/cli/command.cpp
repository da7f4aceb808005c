#include "runtime/cli/command.h"

#include <fmt/core.h>

#include <atomic>
#include <csignal>

#include "compiler/readers/source_path.h"
#include "vm/bytecode/disassembler.h"

namespace spyglass {
namespace {

/// A signal belongs to the whole program, so its handler can find the session in no other way.
std::atomic<Session*> signalledSession = nullptr;  // NOLINT(*-avoid-non-const-global-variables)

class InterruptOnSignal {
public:
    explicit InterruptOnSignal(Session& session) {
        signalledSession = &session;
        struct sigaction action {};
        action.sa_handler = [](int /*signal*/) { signalledSession.load()->interrupt(); };
        sigaction(SIGINT, &action, &before_);
    }
    InterruptOnSignal(const InterruptOnSignal&) = delete;
    InterruptOnSignal& operator=(const InterruptOnSignal&) = delete;
    ~InterruptOnSignal() { sigaction(SIGINT, &before_, nullptr); }

private:
    struct sigaction before_ {};
};

}  // namespace

int withSession(const RunOptions& options, const std::function<Outcome(Session&)>& work) {
    Session session(options.session);
    const InterruptOnSignal interruptOnSignal(session);
    const Outcome loaded =
        options.libraries.empty() ? Outcome{} : session.loadTogether(options.libraries);
    return loaded.finished() ? work(session).status : loaded.status;
}

int runCommand(const RunOptions& options, const std::string& file) {
    return withSession(options, [&](Session& session) { return session.load(file); });
}

int evalCommand(const RunOptions& options, const std::string& code) {
    return withSession(options, [&](Session& session) {
        const Outcome outcome = session.evaluate(decodeSource("eval", code));
        return outcome.finished() ? session.printAnswer() : outcome;
    });
}

int disasmCommand(const std::string& file) {
    for (const SourceUnit& unit : readPath(file).units) {
        fmt::print("{}", disassemble(unit));
    }
    return 0;
}

}  // namespace spyglass
