#pragma once

#include "app/options/arguments.h"
#include "core/match/engine_player.h"

namespace luofang {

/// The options that the commands for bots share.
class BotOptions {
    Q_DECLARE_TR_FUNCTIONS(BotOptions)

public:
    /// Declares `--ms` and `--nodes`.
    static void addEffort(Arguments& arguments);
    /// Without either option: `fallback`, or else bad usage.
    static tbp::Effort effort(const Arguments& arguments,
                              std::optional<Millis> fallback = std::nullopt);

    /// Declares `--timeout`.
    static void addTimeout(Arguments& arguments);
    /// The program that the option `program` names, else the built-in bot: at the level that the
    /// option `level` gives, or else at full strength.
    static std::unique_ptr<Participant> participant(const Arguments& arguments,
                                                    const QString& program, const QString& level);

    /// The same rules with the turns that programs assume, so that nobody has more.
    static Rules forPrograms(const Arguments& arguments, Rules rules);
    static QString forfeitMessage(const QString& name, const QString& cause);
};

/// Rounded to four decimals, for printing.
double rounded(double value);

/// A mean in milliseconds, rounded likewise.
double millisEach(std::chrono::nanoseconds total, qint64 count);

} // namespace luofang
