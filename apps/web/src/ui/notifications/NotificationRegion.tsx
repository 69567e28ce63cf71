import { useNotifications } from "@mantine/notifications";
import { createLazyComponent } from "../lazy/lazy-component";
import { notificationTexts } from "./messages";

const NotificationList = createLazyComponent(() => import("./NotificationList"));

/** The live region is always mounted, because screen readers announce only changes to an existing region. */
export function NotificationRegion() {
  const { notifications } = useNotifications();
  return (
    <section aria-label={notificationTexts.region()} aria-live="polite">
      {notifications.length > 0 && <NotificationList />}
    </section>
  );
}
