// Writes a random program with every kind of unwinding, and tells the oracle what it does. Each
// piece of its text runs once, so the program is run here as it is written.
#pragma once

#include <fmt/core.h>

#include <functional>
#include <map>
#include <optional>
#include <random>
#include <string>
#include <utility>

#include "tests/support/files.h"
#include "tests/unit/value/oracle.h"

namespace spyglass::test {

class RandomProgram {
public:
    /// Only a method's arguments go to another process, since a block would share its variables.
    static constexpr std::string_view kSuperclass = R"(
        Exception subclass: Trouble [ ]
        Object subclass: Seed [
            work [ 1 to: Turns do: [:each | each + 1] ]
            unit [ self work ]
            start: selector with: a with: b [ ^[self perform: selector with: a with: b] fork ]
            contend: lock for: selector with: a with: b [
                | rival |
                rival := [lock critical: [self perform: selector with: a with: b]] fork.
                Processor yield.
                ^rival ]
            beTerminated [
                | victim gate |
                victim := Processor activeProcess.
                gate := Semaphore new.
                [gate signal. victim terminate] fork.
                gate wait ] ]
        Seed new unit.
    )";

    RandomProgram(unsigned seed, std::string className)
        : random_(seed), className_(std::move(className)) {
        runProcess(newName(), kNil, kNil);
    }

    [[nodiscard]] std::string text() const {
        return fmt::format(
            "Seed subclass: {0} [\nHeld := nil.\n{1}]\n"
            "({0} new start: #m0:with: with: nil with: nil) join.\n",
            className_, methods_);
    }

    /// The lines that make, read or write Arrays are the ones that begin with a tab.
    static std::string withoutWrites(const std::string& text) {
        std::string rest;
        for (const std::string& line : linesOf(text)) {
            rest += (line.starts_with('\t') ? "" : line) + "\n";
        }
        return rest;
    }

    [[nodiscard]] const std::map<std::string, Counts>& counts() const { return counts_; }

private:
    using Id = Oracle::Id;
    static constexpr Id kNil = Oracle::kNil;

    /// How some code ended: with its value, or on the way to a place further down the stack.
    struct Ending {
        Id answer = kNil;
        const void* place = nullptr;
        bool retries = false;
    };

    struct Method {
        std::array<Id, 5> v;
        Id variables;
        std::string flags;
    };

    /// An on:do:. It has a clause for each signal that comes to it.
    struct Handler {
        Method& home;
        Handler* outer;
        std::string clauses;
        bool hasRetried = false;
    };

    struct Process {
        Handler* handler = nullptr;
        int cleanups = 0;
        bool isDoomed = false;
    };

    std::size_t below(std::size_t bound) { return random_() % bound; }
    std::size_t anyVariable() { return below(5); }
    std::string newName() { return fmt::format("m{}:", methodCount_++); }
    [[nodiscard]] bool hasRoom() const { return depth_ < 14 && methodCount_ < 30 && steps_ < 400; }

    /// For a block, or a method of the library that other things happen inside.
    Ending activation(const std::function<Ending()>& run, Counts* counts = nullptr) {
        const Oracle::Activation entered = oracle_.enter();
        depth_ += 1;
        const Ending ending = run();
        depth_ -= 1;
        const Counts judged = oracle_.exit(entered, ending.answer);
        if (counts != nullptr) *counts = judged;
        return ending;
    }

    Ending call(const std::string& name, Id first, Id second) {
        return activation(
            [&] {
                Method method{{first, second, kNil, kNil, kNil}, oracle_.make()};
                std::string body;
                Ending ending = steps(method, body, 4 + below(12));
                if (ending.place == nullptr) ending = leave(method, body, "^", &method);
                methods_ +=
                    fmt::format("{} v0 with: v1 [ | v2 v3 v4{} |\n{}]\n", name, method.flags, body);
                return ending.place == &method ? Ending{ending.answer} : ending;
            },
            &counts_[fmt::format("{}>>{}with:", className_, name)]);
    }

    /// Whoever started it waits meanwhile.
    void runProcess(const std::string& name, Id first, Id second) {
        oracle_.share(first);
        oracle_.share(second);
        Process process;
        Process* starter = std::exchange(process_, &process);
        const int number = std::exchange(oracle_.process, ++processCount_);
        call(name, first, second);
        oracle_.process = number;
        process_ = starter;
    }

    Ending leave(Method& method, std::string& text, std::string_view how, const void* place) {
        const std::size_t result = anyVariable();
        text += fmt::format("{}v{}\n", how, result);
        return {method.v.at(result), place};
    }

    Ending steps(Method& method, std::string& text, std::size_t count) {
        for (; count > 0; --count) {
            const Ending ending = step(method, text);
            if (ending.place != nullptr) return ending;
        }
        return {};
    }

    /// The statements of a block.
    Ending block(Method& method, std::string& text) {
        return activation([&] {
            text += "\n";
            const Ending ending = steps(method, text, 1 + below(6));
            if (ending.place != nullptr) return ending;
            return below(8) == 0 ? leave(method, text, "^", &method)
                                 : leave(method, text, "", nullptr);
        });
    }

    void assign(Method& method, std::size_t to, Id value) {
        oracle_.assign(method.variables, method.v.at(to) = value);
    }

    Ending step(Method& method, std::string& text) {
        steps_ += 1;
        const std::size_t kind = below(100);
        if (kind < 8) {
            text += "self work.\n";
            oracle_.work();
        } else if (kind < 65 || !hasRoom()) {
            text += "\t" + dataStep(method) + ".\n";
        } else {
            const std::size_t to = 2 + below(3);
            text += fmt::format("v{} := ", to);
            const Ending ending = expression(method, text);
            text += ".\n";
            if (ending.place != nullptr) return ending;
            assign(method, to, ending.answer);
        }
        return {};
    }

    std::string dataStep(Method& method) {
        const auto& v = method.v;
        const std::size_t to = 2 + below(3);
        const std::size_t a = anyVariable();
        const std::size_t b = anyVariable();
        const std::size_t slot = below(3);
        const std::size_t kind = below(31);
        if (kind < 8 || v.at(a) == kNil) {
            assign(method, to, oracle_.make());
            return fmt::format("v{} := Array new: 3", to);
        }
        if (kind < 22) {
            oracle_.write(v.at(a), slot, v.at(b));
            return fmt::format("v{} at: {} put: v{}", a, slot + 1, b);
        }
        if (kind < 24) {
            for (std::size_t each = 0; each < 3; ++each) {
                oracle_.write(v.at(a), each, v.at(b));
            }
            return fmt::format("v{} atAllPut: v{}", a, b);
        }
        if (kind < 28) {
            assign(method, to, oracle_.at(v.at(a), slot));
            return fmt::format("v{} := v{} at: {}", to, a, slot + 1);
        }
        if (kind == 28) {
            oracle_.writeGlobal(held_ = v.at(a));
            return fmt::format("Held := v{}", a);
        }
        if (kind == 29) {
            oracle_.send(v.at(a));
            return fmt::format("Processor activeProcess send: v{}", a);
        }
        assign(method, to, held_);
        return fmt::format("v{} := Held", to);
    }

    Ending expression(Method& method, std::string& text) {
        const std::size_t kind = below(40);
        if (kind < 4) return protect(method, text, true);
        if (kind < 6) return protect(method, text, false);
        if (kind < 11) return handle(method, text);
        if (kind < 20 && process_->handler != nullptr) return signal(text);
        if (kind == 20 || kind == 21) return lock(method, text);
        if (kind == 22) return contend(method, text);
        if (kind == 23 && !process_->isDoomed && processCount_ > 1) return terminate(text);

        const std::size_t a = anyVariable();
        const std::size_t b = anyVariable();
        const std::string name = newName();
        if (kind < 37) {
            text += fmt::format("self {} v{} with: v{}", name, a, b);
            return call(name, method.v.at(a), method.v.at(b));
        }
        text += fmt::format(
            "(self start: #{}with: with: v{} with: v{}) join ifNil: [nil] ifNotNil: [nil]", name, a,
            b);
        runProcess(name, method.v.at(a), method.v.at(b));
        return {};
    }

    /// A termination waits for the outermost cleanup, and nothing that does can escape it.
    Ending cleanUp(Ending pending, const std::function<Ending()>& cleanup) {
        process_->cleanups += 1;
        const Ending ending = cleanup();
        process_->cleanups -= 1;
        const Ending result = ending.place != nullptr ? ending : pending;
        if (!process_->isDoomed || process_->cleanups > 0) return result;
        return {result.place != nullptr ? result.answer : kNil, process_};
    }

    Ending protect(Method& method, std::string& text, bool isEnsure) {
        return activation([&] {
            text += "[";
            Ending ending = block(method, text);
            text += isEnsure ? "] ensure: [" : "] ifCurtailed: [";
            if (isEnsure || ending.place != nullptr) {
                ending = cleanUp(ending, [&] { return block(method, text); });
            }
            text += "]";
            return ending;
        });
    }

    Ending handle(Method& method, std::string& text) {
        return activation([&] {
            Handler handler{method, process_->handler};
            const std::string flag = fmt::format("retried{}", steps_);
            method.flags += " " + flag;
            std::array<std::string, 2> attempts;
            Ending ending;
            for (std::string& attempt : attempts) {
                process_->handler = &handler;
                ending = block(method, attempt);
                process_->handler = handler.outer;
                if (ending.place != &handler || !ending.retries) break;
                handler.hasRetried = true;
            }
            text += fmt::format(
                "[{0} isNil ifTrue: [{0} := true.{1}] ifFalse: [{2}]] on: Trouble do: [:e{3} | "
                "{4}]",
                flag, attempts[0], attempts[1], levelOf(&handler), handler.clauses);
            return ending.place == &handler ? Ending{ending.answer} : ending;
        });
    }

    static int levelOf(const Handler* handler) {
        return handler == nullptr ? 0 : 1 + levelOf(handler->outer);
    }

    Ending signal(std::string& text) {
        return activation([&] {
            const int tag = steps_;
            text += fmt::format("Trouble signal: '' withTag: {}", tag);
            const Ending ending = offer(*process_->handler, tag);
            return ending.place == &tag ? Ending{ending.answer} : ending;
        });
    }

    /// Runs a handler's block, on top of the signal. The tag's address is the place of a resume.
    Ending offer(Handler& handler, const int& tag) {
        Handler* inner = std::exchange(process_->handler, handler.outer);
        const std::string e = fmt::format("e{}", levelOf(&handler));
        std::string text;
        const Ending ending = activation([&]() -> Ending {
            const Ending early = steps(handler.home, text, below(5));
            if (early.place != nullptr) return early;
            const std::size_t kind = below(10);
            if (kind < 3) return leave(handler.home, text, e + " resume: ", &tag);
            if (kind < 4) return leave(handler.home, text, "^", &handler.home);
            if (kind < 6 && !handler.hasRetried) {
                text += e + " retry";
                return {kNil, &handler, true};
            }
            if (kind < 9 && handler.outer != nullptr) {
                text += e + " pass";
                return offer(*handler.outer, tag);
            }
            return leave(handler.home, text, e + " return: ", &handler);
        });
        handler.clauses += fmt::format("{} tag = {} ifTrue: [\n{}].\n", e, tag, text);
        process_->handler = inner;
        return ending;
    }

    Ending lock(Method& method, std::string& text) {
        constexpr std::array kLocks{"Mutex new", "Semaphore forMutualExclusion", "Monitor new"};
        text += fmt::format("{} critical: [", kLocks.at(below(kLocks.size())));
        const Ending ending = block(method, text);
        text += "]";
        return ending;
    }

    /// Another process waits for a lock while this one holds it, and runs when it is let go.
    Ending contend(Method& method, std::string& text) {
        return activation([&] {
            const std::size_t a = anyVariable();
            const Id argument = method.v.at(a);
            const std::string name = newName();
            const int id = steps_;
            method.flags += fmt::format(" lock{0} rival{0}", id);
            text += fmt::format(
                "[(lock{0} := Mutex new) critical: [\n"
                "rival{0} := self contend: lock{0} for: #{1}with: with: v{2} with: nil.",
                id, name, a);
            oracle_.share(argument);
            const Ending ending = block(method, text);
            text += fmt::format("]] ensure: [rival{} join]", id);
            runProcess(name, argument, kNil);
            return ending;
        });
    }

    Ending terminate(std::string& text) {
        constexpr std::array kWays{"self beTerminated", "Processor activeProcess terminate",
                                   "Processor activeProcess exit: #done"};
        process_->isDoomed = true;
        if (process_->cleanups == 0) {
            text += kWays.at(below(kWays.size()));
            return {kNil, process_};
        }
        text += "self beTerminated ifNil: [nil] ifNotNil: [nil]";
        return {};
    }

    std::mt19937 random_;
    std::string className_;
    std::string methods_;
    Oracle oracle_;
    Process* process_ = nullptr;
    int methodCount_ = 0;
    int processCount_ = 0;
    int steps_ = 0;
    int depth_ = 0;
    Id held_ = kNil;
    std::map<std::string, Counts> counts_;
};

}  // namespace spyglass::test
