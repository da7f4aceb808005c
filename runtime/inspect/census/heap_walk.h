// Every live object, each with the reference that first led to it. It runs on the VM's thread
// between two instructions, and neither collects nor changes anything that the guest can see.
//
// The walk is breadth first, and finishes with one kind of root before it starts on the next. So an
// object that a variable holds is put down to that, and not to some frame that is looking at it.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "vm/object/object.h"

namespace spyglass {
class Code;
class Vm;
struct Process;
}  // namespace spyglass

namespace spyglass::census {

class HeapWalk {
public:
    struct Visit {
        static constexpr std::uint32_t kRoot = ~0U;

        Object* object;
        std::uint32_t holder;  ///< An earlier visit, or kRoot.
        std::uint32_t place;   ///< The holder's slot, or else the number of the root's name.
    };

    explicit HeapWalk(Vm& vm);
    HeapWalk(const HeapWalk&) = delete;
    HeapWalk& operator=(const HeapWalk&) = delete;
    ~HeapWalk() = default;

    [[nodiscard]] const std::vector<Visit>& visits() const { return visits_; }
    [[nodiscard]] const std::string& rootName(std::uint32_t number) const {
        return *names_[number];
    }

private:
    void walk(Vm& vm);
    void addVariables(Vm& vm);
    void addProcess(Process& process);
    void addFrames(const Process& process);
    void addOthers(Vm& vm);

    template <typename Name>
    void addRoot(Value value, const Name& name);
    void add(Value value, std::uint32_t holder, std::size_t place);
    void scan(std::size_t index);
    void drain();

    std::vector<Visit> visits_;
    std::size_t scannedCount_ = 0;
    std::vector<std::size_t> ephemerons_;  ///< Those whose keys have yet to be reached.
    std::map<std::string, std::uint32_t> numbers_;
    std::vector<const std::string*> names_;
};

/// `the variable total`, or a vaguer phrase for a register that has no name.
std::string describeRegister(const Code& code, std::size_t index);

}  // namespace spyglass::census
