#pragma once

#include "core/profile/profile.h"
#include "core/profile/review_queue.h"
#include "ui/kit/page.h"

class QComboBox;
class QLabel;
class QPushButton;
class QScrollArea;

namespace luofang {

class ProfileView;

/// What a player's games add up to. It shows the queue's roster, and fills as that is reviewed.
class ProfilePage : public Page {
    Q_OBJECT

public:
    explicit ProfilePage(ReviewQueue& queue, QWidget* parent = nullptr);
    ~ProfilePage() override;
    Q_DISABLE_COPY_MOVE(ProfilePage)

signals:
    /// Drills of this flaw are due.
    void drillsRequested(luofang::Flaw flaw);
    void playRequested();
    void importRequested();

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void layOut();
    QWidget* makeWelcome();
    void refresh();
    void offerNames(const Roster& roster);
    void offerModes(const Roster& roster);
    [[nodiscard]] QString statusOf(const Profile& profile) const;
    void drill(Flaw flaw);

    ReviewQueue& m_queue;
    QString m_mode; ///< empty for all
    bool m_isFocusPlaced = false;
    QWidget* m_lastFocus = nullptr; ///< in the view, for the return from a drill

    QWidget* m_column;
    QLabel* m_title;
    QComboBox* m_names;
    QComboBox* m_modes;
    QPushButton* m_back;
    QLabel* m_status;
    ProfileView* m_view;
    QScrollArea* m_scroller;
    QPushButton* m_play;
    QWidget* m_welcome = nullptr;
};

} // namespace luofang
