#pragma once

#include "core/training/lesson_progress.h"
#include "core/training/puzzle.h"
#include "ui/pages/practice/album.h"

namespace luofang {

/// The puzzles of a chapter as the leaves of an album, with a seal on those that are solved.
class PuzzleList : public Album {
    Q_OBJECT

public:
    explicit PuzzleList(QWidget* parent = nullptr);

    /// Selects the first puzzle that is not solved.
    void showChapter(const Chapter& chapter, const LessonProgress& progress);

signals:
    void chosen(int index);
};

/// The index of the first puzzle that is not solved; 0 if all are.
std::size_t firstUnsolved(const Chapter& chapter, const LessonProgress& progress);

} // namespace luofang
