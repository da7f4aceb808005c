#include "runtime/inspect/debug/call_trace.h"

#include <fmt/core.h>

#include <algorithm>

#include "probes/support/json.h"
#include "probes/support/pid_text.h"
#include "probes/support/report_text.h"
#include "runtime/inspect/debug/description.h"
#include "runtime/inspect/debug/notes.h"

namespace spyglass::debug {
namespace {

// The tags of the points. Exceptions leave by a `^` too, so every such one is watched.
constexpr std::size_t kBegins = 0;
constexpr std::size_t kLeaves = 1;

std::string indentFor(std::size_t depth) {
    constexpr std::size_t kDeepest = 20;
    return fmt::format("{:{}}", "", 2 * std::min(depth, kDeepest));
}

}  // namespace

CallTrace::CallTrace(Vm& vm, CallTraceRequest request, Sink sink)
    : vm_(vm), watch_(vm.extension<Watch>()), request_(std::move(request)), sink_(std::move(sink)) {
    watch_.set(*this, true);
}

void CallTrace::choose(Code& code, const AddPoint& add) {
    bool isTraced = false;
    for (std::string_view rest = request_.patterns; !rest.empty() && code.methodStart != nullptr;) {
        isTraced |= matches(std::string(probes::takeUpTo('\n', rest)), code.method);
    }
    const std::size_t start = isTraced ? code.indexOf(code.methodStart) : 0;
    if (isTraced) add(start, kBegins);
    for (std::size_t index = start; index < code.instructions().size(); ++index) {
        const Opcode opcode = code.function.instructions[index].op;
        const bool returns = opcode == Opcode::Return || opcode == Opcode::ReturnConstant;
        if (opcode == Opcode::ReturnFromHome || (isTraced && returns)) add(index, kLeaves);
    }
}

Value CallTrace::reach(Activation call, std::size_t tag) {
    if (tag == kBegins) {
        begin(call);
        return Value::nil();
    }
    if (!calls_.contains(vm_.process().pid)) return Value::nil();
    const Instruction& next = call.code().function.instructions[call.nextIndex()];
    if (next.op == Opcode::ReturnFromHome) {
        const Value token = call.at(next.c);
        Activation home = call;
        while (home && !home.isHomeOf(token)) {
            ++home;
        }
        if (home) leaveDownTo(home, call.at(next.b));
    } else {
        const Instruction* linked = call.code().entry + call.nextIndex();
        leaveDownTo(call,
                    next.op == Opcode::Return ? call.at(next.a) : linkedOperand<Value>(linked));
    }
    return Value::nil();
}

void CallTrace::begin(Activation call) {
    if (calls_.size() > sweepSize_ || isFull()) forgetEndedProcesses();
    if (isFull() && calls_.empty()) watch_.set(*this, false);
    if (isFull() || findUnwatched(call)) return;
    const Process& process = vm_.process();
    const std::size_t offset = process.stack.offsetOf(call);
    Calls& calls = calls_[process.pid];
    if (!calls.open.empty() && calls.open.back().offset == offset)
        return;  // It starts with a loop.
    calls.process = &process;
    const OpenCall& opened = calls.open.emplace_back(offset, call.code().name(), vm_.clock.now());
    const std::string values = request_.showsValues ? describeArguments(vm_, call) : "";
    if (request_.asJson) {
        sink_(News::Line, json::object({{"time_ns", opened.start - request_.start},
                                        {"pid", static_cast<std::int64_t>(process.pid)},
                                        {"call", opened.name},
                                        {"values", values.empty() ? json::Text() : values}})
                                  .bytes +
                              '\n');
    } else {
        sink_(News::Line,
              fmt::format("{}{}-> {}{}{}\n", headOf(process.pid, opened.start),
                          indentFor(calls.open.size() - 1), probes::printable(opened.name),
                          values.empty() ? "" : "  ", values));
    }
    if (++*request_.count == request_.limit) sink_(News::Full, "");
}

void CallTrace::leaveDownTo(Activation call, Value answer) {
    const Pid pid = vm_.process().pid;
    const std::size_t offset = vm_.process().stack.offsetOf(call);
    while (calls_.contains(pid) && calls_[pid].open.back().offset >= offset) {
        end(pid, calls_[pid].open.back().offset == offset ? std::optional(answer) : std::nullopt);
    }
}

/// Ends the innermost open call of a process. With no answer, it was unwound.
void CallTrace::end(Pid pid, std::optional<Value> answer) {
    std::vector<OpenCall>& open = calls_[pid].open;
    const OpenCall call = std::move(open.back());
    open.pop_back();
    const std::size_t depth = open.size();
    if (depth == 0) calls_.erase(pid);
    const Instant now = vm_.clock.now();
    const std::string value = answer && request_.showsValues ? describe(vm_, *answer) : "";
    if (request_.asJson) {
        sink_(News::Line, json::object({{"time_ns", now - request_.start},
                                        {"pid", static_cast<std::int64_t>(pid)},
                                        {answer ? "return" : "unwind", call.name},
                                        {"taken_ns", now - call.start},
                                        {"value", value.empty() ? json::Text() : value}})
                                  .bytes +
                              '\n');
    } else {
        const std::string outcome = value.empty() ? "" : " = " + value;
        sink_(News::Line,
              fmt::format("{}{}<- {}{}  ({:.3f} ms)\n", headOf(pid, now), indentFor(depth),
                          probes::printable(call.name), answer ? outcome : " was unwound",
                          std::chrono::duration<double, std::milli>(now - call.start).count()));
    }
    if (!isFull() || !calls_.empty()) return;
    watch_.set(*this, false);
    sink_(News::Ended, "");
}

void CallTrace::forgetEndedProcesses() {
    std::vector<Pid> ended;
    for (const auto& [pid, calls] : calls_) {
        if (calls.process->pid != pid || !calls.process->isAlive()) ended.push_back(pid);
    }
    for (const Pid pid : ended) {
        while (calls_.contains(pid)) {
            end(pid, std::nullopt);
        }
    }
    sweepSize_ = 2 * calls_.size();
}

std::string CallTrace::headOf(Pid pid, Instant now) const {
    return fmt::format("{:12.6f}  {:<10} ",
                       std::chrono::duration<double>(now - request_.start).count(),
                       probes::pidText(static_cast<std::int64_t>(pid)));
}

}  // namespace spyglass::debug
