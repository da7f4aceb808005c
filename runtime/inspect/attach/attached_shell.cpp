#include "runtime/inspect/attach/attached_shell.h"

#include <fmt/core.h>

#include <array>

#include "probes/support/exit_status.h"
#include "vm/code/backtrace.h"
#include "vm/heap/factory.h"
#include "vm/lifecycle.h"

namespace spyglass::attach {

void AttachedShell::begin(std::string task) {
    if (std::exchange(isBusy_, true)) {
        outbox_->send(Kind::Refusal, 0, "the last task is still running");
        return;
    }
    task_ = std::move(task);
    if (process_ != nullptr) {
        vm_.scheduler.retry(waiting_);
        return;
    }
    const std::array receiver{vm_.libraryGlobal("AttachedShell")};
    process_ = &makeProcess(vm_, "attach", Priority::User, "serve", receiver);
    process_->isSliced = true;
    vm_.scheduler.consoles().add(*process_, shared_from_this());
    vm_.scheduler.resume(*process_);
}

void AttachedShell::interrupt() {
    if (!isBusy_ || !process_->isAlive()) return;
    if (std::exchange(isInterrupted_, true)) {
        endProcess(vm_, *process_);
        return;
    }
    print(Stream::Error,
          Backtrace(process_->stack.top()).report("interrupted " + process_->description()));
    vm_.scheduler.interrupt(*process_, Interrupt::Terminate);
}

void AttachedShell::close() {
    isClosed_ = true;
    if (!isBusy_) {
        vm_.scheduler.retry(waiting_);
    } else if (!isInterrupted_) {
        interrupt();
    }
}

Value AttachedShell::takeTaskAfter(std::string_view answer) {
    if (const auto task = std::exchange(task_, std::nullopt)) {
        const auto [selector, argument] = splitAtSpace(*task);
        const std::array parts{vm_.symbols.intern(makeString(vm_.heap, selector).utf8()),
                               makeString(vm_.heap, argument).value()};
        return makeArray(vm_.heap, parts).value();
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
    outbox_->send(stream == Stream::Output ? Kind::Output : Kind::ErrorOutput, 0, bytes);
    if (bytes.size() > kLongestText) lostBytes_ += bytes.size() - kLongestText;
}

void AttachedShell::reportLoss() {
    if (lostBytes_ == 0) return;
    outbox_->send(Kind::ErrorOutput, 0,
                  fmt::format("spyglass: {} bytes of output were dropped, as they came faster than "
                              "they were read\n",
                              std::exchange(lostBytes_, 0)));
}

void AttachedShell::noteExit(const Process& process) {
    process_ = nullptr;
    const bool hasFailed = task_ || process.exitReason == ExitReason::Error;
    task_.reset();
    const int status = hasFailed ? kExitFailure : 0;
    finish(isInterrupted_ ? kExitInterrupted : status);
}

void AttachedShell::finish(int status, std::string_view answer) {
    if (!std::exchange(isBusy_, false)) return;
    isInterrupted_ = false;
    if (answer.size() > kLongestText) lostBytes_ += answer.size() - kLongestText;
    reportLoss();
    outbox_->send(Kind::Done, status, answer);
}

}  // namespace spyglass::attach
