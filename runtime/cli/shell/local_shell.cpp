#include <array>

#include "runtime/cli/shell/shell.h"
#include "runtime/loader/loader.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

class LocalShell final : public Shell {
public:
    explicit LocalShell(Session& session) : session_(session), vm_(session.vm()) {
        vm_.output.setListener(this);
    }
    ~LocalShell() override { vm_.output.setListener(nullptr); }

private:
    Reply evaluate(std::string_view code) override {
        const Value runner = vm_.libraryGlobal("ShellProcess");
        const Value block = Loader(vm_).prepareScript(compileEntered(code)).value();
        const Instant start = Clock::now();
        const Outcome outcome = sendTo(runner, "run:", block);
        const Nanoseconds taken = Clock::now() - start;
        if (!outcome.finished()) return {outcome};
        Reply reply = replyOf(sendTo(runner, "print:", session_.answer()));
        reply.taken = taken;
        return reply;
    }

    Reply document(const std::string& topic) override {
        return replyOf(session_.send("Documentation", "about:", std::array{topic}));
    }

    Reply completionsFor(std::string_view line) override {
        return replyOf(session_.send("Completer", "linesFor:", std::array{std::string(line)}));
    }

    Outcome load(const std::string& path) override { return session_.reload(path); }

    Outcome awaitInput(int descriptor) override { return session_.runUntilReadable(descriptor); }

    void write(Stream stream, std::string_view text) override {
        if (stream == Stream::Error) return vm_.output.writeError(text);
        vm_.output.write(text);
        vm_.output.flush();
    }

    Outcome sendTo(Value receiver, LibraryName selector, Value argument) {
        return session_.runMain(session_.makeMain(selector, std::array{receiver, argument}));
    }

    [[nodiscard]] Reply replyOf(Outcome outcome) const {
        const bool isText = outcome.finished() && String::accepts(session_.answer());
        return {outcome, isText ? String(session_.answer()).utf8() : ""};
    }

    Session& session_;
    Vm& vm_;
};

}  // namespace

Outcome runLocalShell(Session& session) {
    return LocalShell(session).run("Spyglass Smalltalk.", "st> ");
}

}  // namespace spyglass
