// The Lectures page.

export const mount = () => ({ receive() {} });
