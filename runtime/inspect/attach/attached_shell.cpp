#include "runtime/inspect/attach/attached_shell.h"

#include <fmt/format.h>

#include <array>

#include "probes/support/exit_status.h"
#include "vm/code/backtrace.h"
#include "vm/heap/factory.h"
#include "vm/lifecycle.h"

namespace spyglass::attach {
namespace {

/// For work that is left when a client has gone. Without a console, a process that finds no memory
/// would count as the program's, and end the VM.
struct NobodysConsole final : Console {
    void print(Stream /*stream*/, std::string_view /*bytes*/) override {}
    void noteExit(const Process& /*process*/) override {}
};

void startFor(const std::shared_ptr<Console>& console, Vm& vm, Process& process) try {
    vm.scheduler.consoles().add(process, console);
    vm.scheduler.resume(process);
} catch (const std::bad_alloc&) {
    endProcess(vm, process);
    throw;
}

}  // namespace

void AttachedShell::begin(std::string task) {
    if (std::exchange(isBusy_, true)) {
        outbox_->sendOrNoteLoss(Kind::Refusal, 0, "the last task is still running");
        return;
    }
    task_ = std::move(task);
    if (process_ != nullptr) {
        vm_.scheduler.retry(waiting_);
        return;
    }
    const std::array receiver{vm_.libraryGlobal("AttachedShell")};
    Process& made = makeProcess(vm_, "attach", Priority::User, "serve", receiver);
    made.isSliced = true;
    startFor(shared_from_this(), vm_, made);
    process_ = &made;
}

void AttachedShell::interrupt() {
    if (!isBusy_ || process_ == nullptr || !process_->isAlive()) return;
    if (std::exchange(isInterrupted_, true)) {
        endProcess(vm_, *process_);
        return;
    }
    if (!isClosed_) {
        print(Stream::Error,
              Backtrace(process_->stack.top()).report("interrupted " + process_->description()));
    }
    vm_.scheduler.interrupt(*process_, Interrupt::Terminate);
}

void AttachedShell::close() {
    isClosed_ = true;
    if (!isBusy_) {
        vm_.scheduler.retry(waiting_);
    } else if (!isInterrupted_) {
        interrupt();
    }
    closeSession();
}

void AttachedShell::keepSession(Value session) {
    session_ = vm_.roots.add(session);
    if (isClosed_) closeSession();
}

/// That lets go of every process that its debugger holds, however busy the VM is.
void AttachedShell::closeSession() try {
    const Root session = std::exchange(session_, nullptr);
    if (session == nullptr || !vm_.startedAt) return;
    const auto console = std::make_shared<NobodysConsole>();
    startFor(console, vm_,
             makeProcess(vm_, "detach", Priority::Highest, "close", std::array{*session}));
} catch (const std::bad_alloc&) {
    vm_.output.dropError();
}

Value AttachedShell::takeTaskAfter(std::string_view answer) {
    if (const auto task = std::exchange(task_, std::nullopt)) {
        const auto [selector, argument] = splitAtSpace(*task);
        const std::array parts{vm_.symbols.intern(makeString(vm_.heap, selector).utf8()),
                               makeString(vm_.heap, argument).value()};
        return makeArray(vm_.heap, parts).value();
    }
    if (front_ == Front::Own) {
        lastAnswer_ = answer;
        return Value::nil();
    }
    finish(0, answer);
    if (!isClosed_) waiting_ = vm_.scheduler.waitOutside({"attach", -1}, std::nullopt);
    return Value::nil();
}

/// Drops what the client is too slow for: a process that waited here could be holding a lock.
void AttachedShell::print(Stream stream, std::string_view bytes) {
    if (outbox_->size() > kLongestText) {
        lostBytes_ += bytes.size();
        return;
    }
    reportLoss();
    outbox_->sendOrNoteLoss(stream == Stream::Output ? Kind::Output : Kind::ErrorOutput, 0, bytes);
    if (bytes.size() > kLongestText) lostBytes_ += bytes.size() - kLongestText;
}

void AttachedShell::reportLoss() {
    if (lostBytes_ == 0) return;
    fmt::memory_buffer text;  // It has room for this without allocating.
    fmt::format_to(fmt::appender(text),
                   "spyglass: {} bytes of output were dropped, as they came faster than they were "
                   "read\n",
                   std::exchange(lostBytes_, 0));
    outbox_->sendOrNoteLoss(Kind::ErrorOutput, 0, {text.data(), text.size()});
}

void AttachedShell::noteExit(const Process& process) {
    process_ = nullptr;
    const bool hasFailed = task_ || process.exitReason == ExitReason::Error;
    task_.reset();
    const int status = hasFailed ? kExitFailure : 0;
    finish(isInterrupted_ ? kExitInterrupted : status, std::exchange(lastAnswer_, {}));
}

void AttachedShell::finish(int status, std::string_view answer) {
    if (!std::exchange(isBusy_, false)) return;
    isInterrupted_ = false;
    if (answer.size() > kLongestText) lostBytes_ += answer.size() - kLongestText;
    reportLoss();
    outbox_->sendOrNoteLoss(Kind::Done, status, answer);
}

}  // namespace spyglass::attach
