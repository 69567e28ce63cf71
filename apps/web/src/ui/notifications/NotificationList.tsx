import { Notifications } from "@mantine/notifications";
import "@mantine/core/styles/Notification.layer.css";
import "@mantine/notifications/styles.layer.css";
import "./notifications.css";

export default function NotificationList() {
  return (
    <Notifications
      position="bottom-center"
      limit={3}
      containerWidth={640}
      notificationMaxHeight="50dvh"
      zIndex={400}
      transitionDuration={0}
      withinPortal={false}
      // Dragging selects the text of an error instead.
      allowDragDismiss={false}
      allowScrollDismiss={false}
      className="notifications"
    />
  );
}
