#pragma once

#include "core/book/yield.h"
#include "core/training/rehearsal.h"
#include "core/training/training_record.h"

#include <QCoreApplication>

namespace luofang {

/// What the gallery and the trainer say of openers.
class OpenerWords {
    Q_DECLARE_TR_FUNCTIONS(OpenerWords)

public:
    static QString reason(const Slip& slip);
    /// Its clears and their attack, as a sentence.
    static QString sends(const OpenerYield& yield);
    static QString standing(const OpenerRecord& record);
};

} // namespace luofang
