#pragma once

#include <QListView>

namespace luofang {

class GameReviewer;
class MoveListModel;

/// The moves worth a second look, by one topic, each with a small picture and a sentence.
class MoveList : public QListView {
    Q_OBJECT

public:
    enum class Topic : std::uint8_t { Cost, Merit, Time, Finesse };

    explicit MoveList(QWidget* parent = nullptr);

    /// The reviewer must live until the next call.
    void showReview(const GameReviewer* reviewer, Topic topic);
    /// Highlights the move's row, if it has one.
    void setCurrentMove(int move);
    /// By row.
    [[nodiscard]] const std::vector<int>& moves() const;

    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void picked(int move);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& former) override;

private:
    MoveListModel* m_model;
    bool m_following = false; ///< the selection is being set from outside
};

} // namespace luofang
