declare module "*.po?only=language,trouble" {
  const catalogue: import("./format").Catalogue;
  export default catalogue;
}
