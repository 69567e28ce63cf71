import { useMediaQuery } from "@mantine/hooks";

// shell/compact.css repeats both queries.
const COMPACT_QUERY = "(width < 900px) and (orientation: portrait), (width < 600px)";
const PHONE_QUERY = "(width < 600px)";

const useQuery = (query: string) => useMediaQuery(query, undefined, { getInitialValueInEffect: false });

/** Whether the inspector is below the canvas, as on a phone or a portrait tablet. */
export const useIsCompactLayout = () => useQuery(COMPACT_QUERY);
export const useIsPhoneLayout = () => useQuery(PHONE_QUERY);
