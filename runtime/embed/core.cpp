#include "runtime/embed/core.h"

#include <fmt/core.h>

#include <array>
#include <utility>

#include "runtime/embed/converter.h"
#include "runtime/primitives/processes/fiber.h"
#include "vm/heap/factory.h"
#include "vm/lifecycle.h"

namespace spyglass::inline v1::detail {
namespace {

using enum Error::Kind;

/// The places in the outcome of a send that has failed.
enum Failure : std::uint8_t { Reason, Message, Report, FailureSize };

std::string firstLineOf(std::string_view report) {
    return std::string(report.substr(0, report.find('\n')));
}

SessionOptions sessionOptionsFor(const Options& options, std::string& report) {
    return {.heap = {.maxBytes = options.maxHeapBytes, .stress = options.gcStress},
            .time = {.isVirtual = options.virtualClock},
            .jit = {options.jit ? JitOptions::Mode::On : JitOptions::Mode::Off},
            .arguments = options.arguments,
            .reporter = [&report](std::string_view text) { report += text; },
            .unwindsDeadlocks = true};
}

}  // namespace

Core::Visit::Visit(std::shared_ptr<Core> core) : core_(core.get()) {
    if (core == nullptr) fail(Misuse, "the Machine has been destroyed");
    std::thread::id visitor;
    if (core->visitor_.compare_exchange_strong(visitor, std::this_thread::get_id())) {
        owner_ = std::move(core);
        owner_->session_.forgetInterrupt();
    } else if (visitor != std::this_thread::get_id()) {
        fail(Misuse, "another thread is using this Machine");
    }
}

Core::Visit::Visit(const Handle& handle)
    : Visit(handle.root_ != nullptr ? handle.core_.lock()
                                    : (fail(Misuse, "this Handle is empty"), nullptr)) {}

Core::Visit::~Visit() {
    if (owner_ != nullptr) owner_->visitor_ = std::thread::id();
}

Core::Core(const Options& options) : session_(sessionOptionsFor(options, report_)) {
    vm().fibers.setLimit(options.maxFibers);
}

void Core::fail(Error::Kind kind, const std::string& message) {
    throw Error(kind, message, message + '\n', {});
}

Vm& Core::livingVm() {
    const Fiber* fiber = vm().fibers.running();
    if (fiber == nullptr && vm().scheduler.current() == nullptr) return vm();
    if (fiber == nullptr || fiber->state() != Fiber::State::Running ||
        fiber->abortState() == Fiber::AbortState::Abandoned) {
        fail(Misuse, "the call of this host function has ended");
    }
    if (!fiber->isCallersStack()) {
        fail(Misuse, "this Machine is waiting for the Machine whose host function has called it");
    }
    return vm();
}

Handle Core::hold(Value value) {
    Handle handle;
    handle.core_ = weak_from_this();
    handle.root_ = vm().roots.add(value);
    return handle;
}

Value Core::valueOf(const Handle& handle) const {
    if (handle.root_ == nullptr) return Value::nil();
    if (handle.core_.lock().get() != this) fail(Misuse, "this Handle is of another Machine");
    return *static_cast<const Value*>(handle.root_.get());
}

Handle Core::make(const Argument& argument) {
    Vm& vm = livingVm();
    collectIfDue();
    try {
        return hold(Converter(*this).toGuest(argument));
    } catch (const HeapExhausted&) {
        vm.collector.collect(CollectionKind::Major);
    }
    try {
        return hold(Converter(*this).toGuest(argument));
    } catch (const HeapExhausted&) {
        fail(Conversion, "the value is too large for the guest's heap");
    }
}

/// A host can make any amount of garbage without running the guest, whose poll would collect it.
void Core::collectIfDue() {
    const Heap& heap = vm().heap;
    const std::size_t allowance = heap.options().stress ? 0 : 2 * heap.options().nurseryBytes;
    bytesAtLastCollection_ = std::min(bytesAtLastCollection_, heap.usedBytes());
    if (heap.usedBytes() <= bytesAtLastCollection_ + allowance) return;
    Collector& collector = vm().collector;
    collector.collectWhatIsDue();
    while (collector.isOwedBy(heap.currentPid())) {
        collector.slice();
    }
    bytesAtLastCollection_ = heap.usedBytes();
}

Handle Core::libraryGlobal(LibraryName name) {
    return hold(livingVm().libraryGlobal(name));
}

Handle Core::send(const Handle& receiver, std::string_view selector,
                  std::span<const Argument> arguments) {
    Vm& vm = livingVm();
    const Handle array = make(std::vector(arguments.begin(), arguments.end()));
    const Value symbol = vm.symbols.intern(selector);
    if (const std::size_t count = argumentCountOf(Symbol(symbol)); count != arguments.size()) {
        fail(Misuse, fmt::format("#{} takes {} argument{}, not {}", selector, count,
                                 count == 1 ? "" : "s", arguments.size()));
    }
    const Value request =
        makeArray(vm.heap, std::array{valueOf(receiver), symbol, valueOf(array)}).value();
    Fiber* fiber = vm.fibers.running();
    return fiber == nullptr ? runAsMain(request) : runInCaller(*fiber, request);
}

Handle Core::runInCaller(Fiber& fiber, Value request) {
    return answerOf(fiber.suspend(request), Unhandled, true);
}

Handle Core::runAsMain(Value request) {
    Process& main =
        session_.makeMain("outcomeOf:", std::array{vm().libraryGlobal("HostCall"), request});
    const Handle process = hold(main.object);
    report_.clear();
    const Outcome outcome = session_.runMain(main);
    if (!outcome.finished() || vm().run.exitReason != ExitReason::Normal) {
        failFor(outcome, process);
    }
    return answerOf(std::exchange(vm().answer, Value::nil()), Unhandled, false);
}

/// Guest code can replace the methods that make an outcome, so its shape is not taken on trust.
Handle Core::answerOf(Value outcome, Error::Kind failure, bool canBeForwarded) {
    const auto parts = Array::accepts(outcome) ? Array(outcome).elements() : std::span<Value>();
    if (parts.size() == 1) return hold(parts.front());
    if (parts.size() != FailureSize || !String::accepts(parts[Message]) ||
        !String::accepts(parts[Report])) {
        fail(failure, "the call ended with no answer");
    }
    Error error(failure, String(parts[Message]).utf8(), String(parts[Report]).utf8(),
                hold(parts[Reason]));
    if (canBeForwarded) error.outcome_ = hold(outcome);
    throw std::move(error);
}

void Core::failFor(const Outcome& outcome, const Handle& process) {
    if (outcome.kind == Outcome::Kind::Exited) {
        endEveryProcess();
        const std::string message = fmt::format("the guest exited with status {}", outcome.status);
        throw Error(Exit, message, message + '\n', hold(Value::integer(outcome.status)));
    }
    if (outcome.kind == Outcome::Kind::Interrupted) {
        throw Error(Interrupted, "the call was interrupted", report_, {});
    }
    if (!report_.empty()) throw Error(Deadlock, firstLineOf(report_), report_, {});

    const std::array values{vm().libraryGlobal("HostCall"), valueOf(process)};
    const Outcome second = session_.runMain(session_.makeMain("outcomeOfEnded:", values));
    if (second.kind == Outcome::Kind::Exited) failFor(second, process);
    if (second.finished()) answerOf(vm().answer, Terminated, false);
    fail(Terminated, "the process was ended");
}

void Core::endEveryProcess() {
    vm().scheduler.processes().forEach([&](Process& process) {
        process.exitReason = ExitReason::Terminated;
        endProcess(vm(), process);
    });
}

LoadedSource Core::compile(const std::function<LoadedSource(YieldHook)>& read) {
    Vm& vm = livingVm();
    Fiber* fiber = vm.fibers.running();
    const std::function<void()> giveWay = fiber != nullptr ? givingWay(vm, *fiber) : [] {};
    try {
        return read(YieldHook(giveWay));
    } catch (const CompileError& error) {
        throw Error(Source, firstLineOf(error.what()), error.what(), {});
    } catch (const UnreadableSource& error) {
        fail(Source, error.what());
    }
}

}  // namespace spyglass::inline v1::detail
