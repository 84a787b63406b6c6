#pragma once

#include "game/core/Vocabulary.h"

#include <vector>

namespace fangkuai {

enum class Instrument : std::uint8_t { Flute, Zither, Lute, Bass, Block };
inline constexpr std::array allInstruments{Instrument::Flute, Instrument::Zither, Instrument::Lute, Instrument::Bass,
                                           Instrument::Block};

/// Says what one instrument does in one step.
struct NoteEvent {
    enum class Kind : std::uint8_t { Rest, Hold, Note };

    Kind kind = Kind::Rest;
    /// The pitch of a Note, counted from the instrument's own D.
    int semitones = 0;

    friend bool operator==(NoteEvent, NoteEvent) = default;
};

/// A tune is a piece of music with its repeats written out.
struct Tune {
    static constexpr int stepsPerBeat = 2;
    /// A row holds one step of all instruments, as in a tracker. It is indexed by Instrument.
    using Row = std::array<NoteEvent, allInstruments.size()>;

    int beatsPerMinute = 0;
    std::vector<Row> steps;

    [[nodiscard]] std::chrono::duration<double> stepTime() const
    {
        return std::chrono::minutes(1) / static_cast<double>(beatsPerMinute * stepsPerBeat);
    }
};

} // namespace fangkuai
